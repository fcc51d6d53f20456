"""Words that date an event."""

from modalie.lexicon import words

WEEKDAYS = words("monday tuesday wednesday thursday friday saturday sunday weekend")
MONTHS = words("january february march april may june july august september october november december")
PERIODS = WEEKDAYS | MONTHS | words("week month year quarter term season spring summer autumn fall winter")
SIGNS_OF_A_DATE = WEEKDAYS | words("tomorrow tonight next later soon shortly afternoon evening")
SETTING_OFF = words("going coming leaving flying heading")
NO_TRIP = words("through now currently")
AT_A_TIME = words("on at in by from")

# Deadlines: "within 30 days", "by 1 May", "promptly".
BOUNDS_OF_TIME = words("within by")
AT_ONCE = words("promptly immediately forthwith soon")
SIGNS_OF_A_DEADLINE = BOUNDS_OF_TIME | AT_ONCE | words("before prior later delay advance time end")
COUNTED_FROM = words("after of from following before prior than thereafter")
TIME_NOUNS = PERIODS | words("second minute hour day time timeframe period date deadline end close noon midnight")
