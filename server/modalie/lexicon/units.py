"""How texts write units, each with its code in UCUM. Currencies have their ISO 4217 codes."""

from modalie.lexicon import words


def _codes(table: str) -> dict[str, str]:
    """From entries such as "min=min,mins". An underscore in a spelling is a space."""
    entries = (entry.split("=") for entry in table.split())
    return {spelling.replace("_", " "): code for code, spellings in entries for spelling in spellings.split(",")}


def _prefixed(table: str) -> dict[str, str]:
    """From entries such as "Ohm=Ω:mkM". Only prefixes in use are listed, since others make words: "as", "am"."""
    return {
        sign + symbol: prefix + code
        for entry, code in _codes(table).items()
        for symbol, _, prefixes in [entry.partition(":")]
        for prefix in ("", *prefixes)
        for sign in (("u", "µ", "μ") if prefix == "u" else (prefix,))
        if sign + symbol != "us"
    }


_PREFIXES = _codes("p=pico n=nano u=micro m=milli c=centi d=deci k=kilo M=mega G=giga T=tera P=peta") | {"": ""}
_METRIC_NAMES = _codes(
    """m=metre,meter g=gram,gramme L=litre,liter s=second mol=mole A=ampere,amp V=volt W=watt J=joule Hz=hertz
    Pa=pascal N=newton Ohm=ohm K=kelvin T=tesla bar=bar cal=calorie By=byte bit=bit t=tonne Sv=sievert
    W.h=watt_hour eV=electronvolt,electron_volt"""
)
_OTHER_NAMES = _codes(
    """s=sec min=minute h=hour d=day,calendar_day,consecutive_day,full_day d{business}=business_day,working_day wk=week
    mo=month,calendar_month,consecutive_month a=year,calendar_year,consecutive_year,fiscal_year
    um=micron Ao=angstrom [in_i]=inch,inche [ft_i]=foot,feet [yd_i]=yard [mi_i]=mile [nmi_i]=nautical_mile
    har=hectare [acr_us]=acre [lb_av]=pound [oz_av]=ounce [gal_us]=gallon [bbl_us]=barrel t=metric_ton,metric_tonne
    {ton}=ton Gt=gigaton atm=atmosphere mm[Hg]=torr dB=decibel [kn_i]=knot rad=radian deg=degree {pixel}=pixel
    %=percent,per_cent %{point}=percentage_point [ppm]=parts_per_million [ppb]=parts_per_billion
    Cel=celsius,degree_celsius,degrees_celsius,degrees_centigrade,degree_c,degrees_c,deg_c K=degrees_kelvin
    [degF]=fahrenheit,degree_fahrenheit,degrees_fahrenheit,degrees_f [IU]=international_unit
    USD=dollar,us_dollar EUR=euro GBP=pounds_sterling JPY=yen CNY=yuan"""
)
_NAMES = _OTHER_NAMES | {
    prefix + name: sign + code for prefix, sign in _PREFIXES.items() for name, code in _METRIC_NAMES.items()
}
UNIT_NAMES = _NAMES | {f"{name}s": code for name, code in _NAMES.items()}  # in lower case

CURRENCY_CODES = words("USD EUR GBP JPY CNY CHF CAD AUD NZD HKD SGD INR SEK NOK DKK BRL KRW")
CURRENCY_SIGNS = {code: code for code in CURRENCY_CODES} | _codes(
    "USD=$,US$,U.S.$ EUR=€ GBP=£ JPY=¥ INR=₹ CNY=RMB CAD=C$,CA$ AUD=A$,AU$ NZD=NZ$ HKD=HK$ SGD=S$ BRL=R$"
)
UNIT_SYMBOLS = (
    _prefixed(
        """m=m:pnumcdk g=g:pnumkMGTP s=s:fpnum L=L:pnumd,l:numd mol=mol:fpnumk,Mol:um mol/L=M:fpnum A=A:pnumk V=V:umkM
        W=W:numkMGT J=J:numkMGTPE Hz=Hz:mkMGT Pa=Pa:mhkMG N=N:pnumkM Ohm=Ω:umkMG,Ω:umkMG,Ohm:mkM S=S:numd F=F:pnum
        C=C:num T=T:num K=K:m eV=eV:umkMGT bar=bar:umk cal=cal:k Gy=Gy:mc Bq=Bq:kMG t=t:kMG u=Da:k
        W.h=Wh:mkMGT A.h=Ah:um eq=Eq:m,eq:um U=U:mk [IU]=IU:um osm=Osm:m rad=rad:m bit=bit:kMG"""
    )
    | _codes(
        """s=sec,secs ms=msec min=min,mins h=h,hr,hrs d=d wk=wk,wks mo=mo,mos a=a,y,yr,yrs ka=ka,kyr Ma=Ma,Myr Ga=Gyr
        Ao=˚A,Å,Å [ft_i]=ft [mi_i]=mi [mi_i]/h=mph km/h=kph,kmh har=ha [lb_av]=lb,lbs [oz_av]=oz cm3=cc ug=mcg kg=Kg
        km=Km kHz=KHz kW=KW kPa=KPa keV=KeV atm=atm [psi]=psi mm[Hg]=mmHg,mm_Hg um[Hg]=mTorr,mtorr cm[H2O]=cmH2O,cm_H2O
        [ppm]=ppm,ppmv [ppb]=ppb,ppbv [ppth]=‰ dB=dB G=Gauss Oe=Oe kOe=kOe lx=lux,lx lm=lm deg=deg [IU]=UI
        kBy=kB,KB MBy=MB GBy=GB TBy=TB KiBy=KiB MiBy=MiB GiBy=GiB TiBy=TiB [CFU]=CFU,cfu {bp}=bp {pixel}=px
        uSv=µSv,μSv mSv=mSv kbit/s=kbps,Kbps Mbit/s=Mbps Gbit/s=Gbps {sq}=□
        /min=rpm,bpm {frame}/s=fps,FPS cm3{standard}/min=sccm,SCCM EUR=€ USD=$,US$"""
    )
    | {code: code for code in CURRENCY_CODES}
)
# Alone, these are more often a word, an element or a variable: "5 Mg", "3 a", but "5 Mg/ha", "3 mm/a".
ONLY_IN_COMPOUNDS = words("a C F S U Mg")
# Alone, these are units only before a word that cannot go on from a letter: "5 A at", but "5 T cells".
DOUBTFUL_SYMBOLS = words("A T N J t y l")
# Those that are written close to a whole number, unlike the letters of "3D", "5G", "3d" and "2L".
CLOSE_LETTERS = words("m g h s V W K")
# Symbols that multiply with only a space between them. Others need a divisor: "kg m−3".
PRODUCTS = frozenset({("A", "h"), ("W", "h"), ("Ohm", "cm"), ("Ohm", "m"), ("Pa", "s"), ("N", "m")})
# After a stroke, both of these divide: "cm2/V s".
DIVISORS = frozenset({("V", "s"), ("m", "K"), ("mol", "K"), ("kg", "K"), ("g", "K"), ("m", "s")})
# What an amount is of, inside its unit: "kg N ha−1".
SUBSTANCES = words(
    """C N P K S Fe Si Ca Cd Cr Cu Hg Mn Ni Pb Pt Zn H2 O2 CO2 CH4 N2O H2O NO3 NH4 P2O5 K2O CaCO3 CO2e CO2eq DM DW FW dw
    bw soil protein"""
)
# What is counted in a unit: "cells/mL", "per share".
COUNTED = words(
    """share person capita patient participant user seat employee unit dose tablet cell copy copie well plant animal
    cycle decade dec beat breath particle atom molecule pixel frame sample request word sq square"""
)
# Large powers of ten are usual before these, so "108" may be 10⁸ that lost its superscript.
COME_IN_POWERS = ("[CFU]", "{cell}", "{copy}", "/cm2", "/cm3", "km2", "km3")
KINDS_OF_PERCENT = words("wt vol at mol mole mass weight volume atomic")
