import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ucumvert import get_ucum_parser

from modalie.entities.quantities import quantities
from modalie.lexicon.units import CURRENCY_CODES, UNIT_NAMES, UNIT_SYMBOLS
from modalie.records import Quantity
from modalie.writers.cells import measured
from modalie.writers.si import in_si

READINGS = {
    "It melts at 900 °C.": "900 Cel",
    "It melts at 900 ° C .": "900 Cel",
    "from −5 to 10 ◦C": "-5 to 10 Cel",
    "kept at -80ºC, then at 32 degrees Fahrenheit": "-80 Cel; 32 [degF]",
    "5–10 mg/kg": "5 to 10 mg/kg",
    "from 3 to 5 h": "3 to 5 h",
    "between 3 and 5 h": "3 to 5 h",
    "2 h-4 h": "2 to 4 h",
    "30 s-2 min": "30 s; 2 min",
    "Yield fell from 10 to 5%.": "10 %; 5 %",
    "Cash decreased by $4.8 million to $142.9 million.": "4800000 USD; 142900000 USD",
    "It rose by 5 to 10 bpm.": "5 to 10 /min",
    "two hours a day, from 5% a year ago": "2 h/d; 5 %",
    "at 10, 20 and 30 °C": "10 Cel; 20 Cel; 30 Cel",
    "3.2 ± 0.1 nm": "3.2 ± 0.1 nm",
    "(3.2 +/- 0.1) nm": "3.2 ± 0.1 nm",
    "50 mm ± 10%": "50 ± 5 mm",
    "1.5 × 10^-3 mol L−1": "0.0015 mol/L",
    "2–3 × 10⁵ Pa": "200000 to 300000 Pa",
    "10−5 M": "1e-05 mol/L",
    "1M NaOH": "1 mol/L",
    "372 mA h g -1 and 372 mAh/g": "372 mA.h/g; 372 mA.h/g",
    "3 Wm−2, 5 ms−1, 5 ms": "3 W/m2; 5 m/s; 5 ms",
    "1 mg.kg(-1).h(-1)": "1 mg/kg/h",
    "200 cm2/V s and 4 W/(m·K)": "200 cm2/V/s; 4 W/m/K",
    "170 kg N ha−1 yr−1": "170 kg{N}/har/a",
    "23 W·(m °C)–1 to 28 W (m·K)⁻¹": "23 to 28 W/m/K",
    "750 mg Pb kg-1 and 10.5 mole %": "750 mg{Pb}/kg; 10.5 %{mole}",
    "It has grown from 3 to 8 m.": "3 m; 8 m",
    "after 2h, 4h and 8h": "2 h; 4 h; 8 h",
    "from 0.1% in TZ 45 to 0.2% in another": "0.1 %; 0.2 %",
    "5 °C/min": "5 K/min",
    "2 mg per 100 g": "2 mg/(100.g)",
    "40 watts per square metre": "40 W/m2",
    "12%, 5 wt % and 3 per cent": "12 %; 5 %{wt}; 3 %",
    "600 000 g, 1,500 m and 0,3 g": "600000 g; 1500 m; 0.3 g",
    "a 1/2 inch pipe, 2½ hours": "0.5 [in_i]; 2.5 h",
    "5 × 4 mm, 5 × 4 cm2, 3 × 10 min": "5 mm; 4 mm; 20 cm2; 10 min",
    "$4.5 million": "4500000 USD",
    "£2-3bn": "2000000000 to 3000000000 GBP",
    "$0.11 per share": "0.11 USD/{share}",
    "15m tonnes for 5m people": "15000000 t",
    "thirty (30) days": "30 d",
    "five percent (5%)": "5 %",
    "two years": "2 a",
    "two hundred and fifty-six business days": "256 d{business}",
    "half an hour, one and a half years, a million dollars": "0.5 h; 1.5 a; 1000000 USD",
    "a 21-year-old": "21 a",
    "In 2010, 5% left.": "5 %",
    "See Table 2 and 5 mg.": "5 mg",
    "above 500 °C": "at least 500 Cel",
    "at least about 5 nm": "at least 5 nm",
    "<5 nm": "at most 5 nm",
    "up to $5,000": "at most 5000 USD",
    "no more than 5 mg": "at most 5 mg",
    "It must not exceed 5 mg.": "at most 5 mg",
    "within ten days": "at most 10 d",
    "65 years of age or older": "at least 65 a",
    "18+ years": "at least 18 a",
    "below 140/90 mmHg": "at most 140 mm[Hg]; at most 90 mm[Hg]",
    "up to 5–10 mg": "at most 10 mg",
    "5 mg or less": "at most 5 mg",
    "for over 5 years": "at least 5 a",
    "spread over 5 years": "5 a",
    "tested under 5 V": "5 V",
}
NONE = """in 2010|as shown [5, 12]|Figure 3a|Fig. 3 h|Figs. 2A–2E|Section 5 A|IL-6|a 3D model|the 1990s|in their 30s|5G|25 patients
|CO2 m|4H-SiC|5 T cells|Form 10-K|the C 1s peak|13C NMR|at 3 pm|version 1.2.3 m|95% CI|558 A. Lee|3 May–4 July|108 CFU/mL
|Figs. 3d, 4f, 4h|the C 1 s line|K v =0 K a =30|on 3 M ay|104 to 105 years|H,0/Pa|the 2019 year|one of them|the twenty-second edition|52°30′N""".replace(
    "\n", ""
).split("|")


@pytest.mark.parametrize(("text", "reading"), READINGS.items())
def test_readings(text, reading):
    assert "; ".join(map(measured, quantities(text))) == reading


@pytest.mark.parametrize("text", NONE)
def test_years_labels_and_names_are_none(text):
    assert quantities(text) == ()


def test_a_bound_has_no_value_and_keeps_its_words():
    assert quantities("It is not above 5 K.") == (Quantity("not above 5 K", 6, 19, None, "K", high=5),)


PIECES = [
    *"0 1 2 10 10− 500 2010 1,000 .5 ½ ⁻¹ ² ^ e9 -1 × ± + - – / ( ) , . $ % ° C m s h kg mA µ per to and over not",
    *"one twenty hundred million half a days ˚A < İ ٣ ① sq".split(),
    *"10 10− 500 2010 1,000 ⁻¹ e9 -1 kg mA per to and over not".split(),
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), max_size=30).map(" ".join))
def test_any_text_gives_ordered_spans_and_finite_numbers(text):
    end = 0
    for found in quantities(text):
        assert end <= found.start < found.end
        assert found.text == text[found.start : found.end]
        for one in (found, in_si(found)):
            numbers = [number for number in (one.value, one.low, one.high) if number is not None]
            assert numbers and all(map(math.isfinite, numbers))
        end = found.end


@pytest.mark.parametrize("piece", ["1", "1, ", "5 mg ", "one ", "one hundred and ", "1 ± ", "m/", "(1"])
def test_time_is_linear(assert_linear, piece):
    assert_linear(lambda size: quantities(f"1 {piece * size} mg"), 1_600)


def test_every_code_is_ucum_or_a_documented_exception():
    parser = get_ucum_parser()
    codes = {*UNIT_NAMES.values(), *UNIT_SYMBOLS.values(), *(one.unit for text in READINGS for one in quantities(text))}
    for code in codes - {"ka", "Ma", "Ga"}:
        if code[:3] not in CURRENCY_CODES:
            parser.parse(code)


@pytest.mark.parametrize(
    ("text", "reading"),
    {
        "above 500 °C": "at least 773.15 K",
        "1073 K": "1073 K",
        "212 ± 9 °F": "373.15 ± 5 K",
        "1–2 bar": "100000 to 200000 Pa",
        "5 mM": "5 mol/m3",
        "5 mmol/L": "5 mol/m3",
        "12%": "0.12 1",
        "2 mg per 100 g": "2e-05 1",
        "1 kWh": "3600000 J",
        "1 kg N/ha": "0.0001 kg/m2",
        "2 cm−1": "200 /m",
        "2 kyr": "63115200000 s",
        "$24 per day": "0.000277777777778 USD/s",
        "3 dB": "3 dB",
        "5 mIU/mL": "5000 [IU]/m3",
    }.items(),
)
def test_one_unit_for_each_dimension(text, reading):
    assert [measured(in_si(one)) for one in quantities(text)] == [reading]


@pytest.mark.parametrize("unit", ["", "furlong", "m/(", "a b"])
def test_an_unknown_unit_of_an_edited_record_stays(unit):
    assert in_si(one := Quantity("5", 0, 1, 5, unit)) == one


def test_extract_and_convert_give_them_in_the_record_s_own_offsets(pipeline):
    *_, item = pipeline.extract("For 2 years the seal must:\n\n- withstand 900 °C.")
    (converted,) = pipeline.convert([{"sentence": "It melts at 900 °C.", "triples": []}])
    for result in (item, converted):
        assert [(result.sentence[one.start : one.end], one.value) for one in result.quantities] == [("900 °C", 900)]
