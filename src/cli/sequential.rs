//! Wald's sequential test, on the pairs of games that one player has won.

/// How often it may be wrong, either way.
const RISK: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    /// "It wins no more pairs than it loses" is rejected.
    Stronger,
    /// "It wins `ratio` pairs for each that it loses" is rejected.
    NotStronger,
    Undecided,
}

/// Weighs "it wins `ratio` pairs for each that it loses" against "it wins as many as it loses".
pub fn test(ratio: f64, won: u32, lost: u32) -> Conclusion {
    let share = ratio / (ratio + 1.0);
    let evidence = f64::from(won) * (2.0 * share).ln() + f64::from(lost) * (2.0 - 2.0 * share).ln();
    let bound = ((1.0 - RISK) / RISK).ln();
    if evidence >= bound {
        Conclusion::Stronger
    } else if evidence <= -bound {
        Conclusion::NotStronger
    } else {
        Conclusion::Undecided
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::RngExt;

    #[test]
    fn it_is_wrong_about_once_in_twenty_either_way() {
        let mut chance = crate::chance::seeded(1);
        for (share, wrong) in [(0.5, Conclusion::Stronger), (2.0 / 3.0, Conclusion::NotStronger)] {
            let mut is_wrong = || {
                let [mut won, mut lost] = [0; 2];
                while test(2.0, won, lost) == Conclusion::Undecided {
                    let count = if chance.random_bool(share) { &mut won } else { &mut lost };
                    *count += 1;
                }
                test(2.0, won, lost) == wrong
            };
            let errors = (0..4000).filter(|_| is_wrong()).count();
            assert!((120..=220).contains(&errors), "{errors}");
        }
    }
}
