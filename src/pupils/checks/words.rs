//! Reading what a program prints. The lists are a last resort: an experiment says where to look,
//! and they only say what a line found there means.

use crate::collation;

/// A list of words, in lower case and without accents. One that ends in `-` is a stem.
pub struct Words(&'static str);

pub const WIN: Words = Words(
    "gagn- vainqueur- victo- vitor- vittor- bravo felicit- remport- emporte win wins winner- won \
     congrat- champion- gana- gano ganh- vence- vint- vinc- gewinn- gewonn- sieg- wint winnaar \
     wygr- zwyci- kazan- menang pemenang- vyhr- castig- nyert- voitt- vann vinner vandt побед- \
     выигр- перем-",
);
pub const LOSE: Words = Words(
    "perd- defaite elimin- lose loses loser lost loose looses looser pierd- perso verlo- verlie- \
     przegr- kaybet- kalah prohr- veszt- forlor- проигр-",
);
/// They turn a sentence round, or speak to one player of the other.
pub const TWISTS: Words = Words(
    "pas not t no non aucun personne nobody sans nadie nao nicht kein- niet nie battu- bat beat \
     beats beaten vaincu defeat- sorry desole dommage contre against adversaire opponent autre other \
     echapp- escap- manqu- miss- rate ratee envol- cede offre presque almost",
);
pub const DRAW: Words = Words(
    "nul nulle null egalite egal aequo exaequo draw drawn tie tied stalemate empat- velha unentschieden \
     pareggio patta remis- gelijk- berabere seri ничья",
);
pub const LAST: Words = Words("dernier- last final ultim- letzte- laatste ostatn- последн-");
pub const STARTS: Words =
    Words("commenc- debut- start- first premier- begin- empiez- comienz- comec- inizi- designe");
pub const QUIT: Words = Words("quit- exit stop arret- sortir salir sair abandon- end");
pub const OR: Words = Words("ou or");
pub const PLAYER: Words = Words("joueur- player- jugador- jogador- spieler- giocator- speler-");
pub const COMPUTER: Words =
    Words("ordi- comput- ia ai bot robot machine maquina pc cpu ordenador programme program je j");
pub const PERSON: Words = Words("tu toi vous you humain human voce usted du");
/// Before these Portuguese nouns, `O` is an article and no mark.
pub const AFTER_ARTICLE: Words =
    Words("jog- vencedor- ganhador- computador- adversario- oponente-");
pub const CROSSES: Words = Words("croix cross crosses");
pub const NOUGHTS: Words = Words("rond ronds cercle- nought- circle-");

impl Words {
    /// Whether this word, as [`words`] gives it, is in the list.
    pub fn has(&self, word: &str) -> bool {
        self.0.split_whitespace().any(|listed| match listed.strip_suffix('-') {
            Some(stem) => word.starts_with(stem),
            None => word == listed,
        })
    }

    pub fn is_in(&self, text: &str) -> bool {
        words(text).iter().any(|word| self.has(word))
    }
}

/// Without a terminal's colours and cursor moves. A line that is drawn again becomes a new line.
pub fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut parts = text.split('\x1b');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let mut rest = part.chars();
        if rest.next() == Some('[') {
            rest.find(char::is_ascii_alphabetic);
        }
        plain.push_str(rest.as_str());
    }
    plain.retain(|c| matches!(c, '\n' | '\t') || !c.is_control());
    plain
}

/// The runs of letters and the runs of digits, as they are written.
pub fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut run in text.split(|c: char| !c.is_alphanumeric()) {
        while let Some(first) = run.chars().next() {
            let is_other_kind = |c: char| c.is_ascii_digit() != first.is_ascii_digit();
            let (token, rest) = run.split_at(run.find(is_other_kind).unwrap_or(run.len()));
            tokens.push(token);
            run = rest;
        }
    }
    tokens
}

/// The tokens in lower case, without accents or colours.
pub fn words(text: &str) -> Vec<String> {
    tokens(&collation::folded(&plain(text))).into_iter().map(str::to_owned).collect()
}

/// How often this word is there, whole.
pub fn mentions(text: &str, word: &str) -> usize {
    let wanted = collation::folded(word);
    words(text).iter().filter(|word| **word == wanted).count()
}

/// The numbers that are written in digits.
pub fn digits(text: &str) -> Vec<u32> {
    words(text).iter().filter_map(|word| word.parse().ok()).collect()
}

/// Those, and the small ones that are written in words.
pub fn numbers(text: &str) -> Vec<u32> {
    const NAMES: [Words; 4] = [
        Words("un une one uno una eins um"),
        Words("deux two dos zwei due dois"),
        Words("trois three tres drei tre"),
        Words("quatre four cuatro vier"),
    ];
    let named = |word: &str| (1..).zip(&NAMES).find(|(_, names)| names.has(word)).map(|(n, _)| n);
    words(text).iter().filter_map(|word| word.parse().ok().or_else(|| named(word))).collect()
}

/// A line with each number and each run of signs taken out, so that it is the same from turn to turn.
pub fn shape(line: &str) -> String {
    let is_drawing = |word: &String| word.chars().all(|c| word.starts_with(c));
    let worded =
        words(line).into_iter().filter(|word| word.parse::<u32>().is_err() && !is_drawing(word));
    worded.collect::<Vec<_>>().join(" ")
}

/// What a line says of whoever it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Wins,
    Loses,
}

/// `None` unless the words leave no doubt.
pub fn sense(line: &str) -> Option<Sense> {
    let wins = WIN.is_in(line) || line.contains(['赢', '胜', '勝']);
    let loses = LOSE.is_in(line) || line.contains(['输', '負']);
    match (wins, loses) {
        _ if TWISTS.is_in(line) => None,
        (true, false) => Some(Sense::Wins),
        (false, true) => Some(Sense::Loses),
        _ => None,
    }
}

/// Short enough for a report, and on one line.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 120;
    let text = plain(text).trim().replace('\n', "\\n");
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("'{}…'", &text[..end]),
        None if text.is_empty() => text,
        None => format!("'{text}'"),
    }
}
