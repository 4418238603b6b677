//! The day on which a calendar's week starts. It goes by country, and not by language.

use jiff::civil::Weekday;

/// The countries that do not start on Monday, after Unicode's CLDR.
const FIRST_DAYS: [(Weekday, &str); 3] = [
    (
        Weekday::Sunday,
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX MZ NI NP \
         PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    ),
    (Weekday::Saturday, "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"),
    (Weekday::Friday, "MV"),
];

/// For a code such as `en-US`, `zh-Hant-TW` or `pt_BR.UTF-8`.
pub fn first_weekday(code: &str) -> Weekday {
    let parts = code.split(['.', '@']).next().unwrap_or_default().split(['_', '-']);
    let country = parts.skip(1).find(|part| part.len() == 2).unwrap_or_default().to_ascii_uppercase();
    let found = FIRST_DAYS.iter().find(|(_, countries)| countries.split(' ').any(|known| known == country));
    found.map_or(Weekday::Monday, |&(day, _)| day)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_country_decides() {
        assert_eq!(["en_US.UTF-8", "pt-BR", "es-MX", "zh-Hant-TW"].map(first_weekday), [Weekday::Sunday; 4]);
        assert_eq!(["en_GB", "de_DE@euro", "es-419", "pt", "C", ""].map(first_weekday), [Weekday::Monday; 6]);
        assert_eq!(first_weekday("ar_EG"), Weekday::Saturday);
    }
}
