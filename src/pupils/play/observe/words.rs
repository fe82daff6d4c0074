//! Reading what a program prints. The lists are a last resort: an experiment says where to look,
//! and they only say what a line found there means.

use crate::collation;
use crate::rules::Side;

/// A list of words, in lower case and without accents. One that ends in `-` is a stem.
pub struct WordList(&'static str);

pub const WIN: WordList = WordList(
    "gagn- vainqueur- victo- vitor- vittor- remport- emporte win wins winner- winning won \
     champion- gana- gano ganh- vence- vint- vinc- gewinn- gewonn- sieg- wint winnaar \
     wygr- zwyci- kazan- menang pemenang- vyhr- castig- nyert- voitt- vann vinner vandt thang \
     побед- выигр- перем-",
);
const TROPHIES: [char; 4] = ['赢', '胜', '勝', '🏆'];
pub const LOSE: WordList = WordList(
    "perd- defaite elimin- lose loses loser lost loose looses looser loss pierd- perso verlo- \
     verlie- przegr- kaybet- kalah prohr- veszt- forlor- проигр- пораж-",
);
/// They are said to a winner, and the next to a loser.
pub const CHEERS: WordList =
    WordList("bravo felicit- congrat- parabens enhorabuena complimenti поздрав-");
/// They give a game to somebody, as in "this round goes to Ann".
pub const AWARDS: WordList = WordList("goes revient");
/// The winner comes before these, unless a passive does.
pub const BEATS: WordList = WordList("bat battu beat beats vaincu defeats defeated");
pub const PASSIVE: WordList = WordList("est es ete etes is are was were been got");
pub const AGAINST: WordList = WordList("contre against contra gegen");
pub const PITY: WordList = WordList("sorry desole dommage helas luck fail");
/// They turn a sentence round, or speak to one player of the other.
pub const TWISTS: WordList = WordList(
    "pas not t no non aucun personne nobody none neither sans nadie ninguem nessun- nao nicht kein- \
     niet nie battu- bat beat beats beaten vaincu defeat- contre against adversaire opponent autre \
     other echapp- escap- manqu- miss- rate ratee envol- cede offre presque almost",
);
pub const DRAW: WordList = WordList(
    "nul nulle null egalite egal aequo exaequo draw drawn tie tied stalemate empat- velha unentschieden \
     pareggio parita patta remis- gelijk- berabere seri ничья",
);
pub const FACES: WordList = WordList("pile face heads tails");
pub const LAST: WordList = WordList("dernier- last final ultim- letzte- laatste ostatn- последн-");
pub const STARTS: WordList =
    WordList("commenc- debut- start- first premier- begin- empiez- comienz- comec- inizi- designe");
pub const QUIT: WordList = WordList("quit- exit stop arret- sortir salir sair abandon- end");
/// Beside a word for winning, they tell a draw.
pub const NOBODY: WordList =
    WordList("personne aucun- pas sans nobody neither no nadie ninguem nessun- niemand kein-");
pub const OR: WordList = WordList("ou or");
pub const PLAYER: WordList =
    WordList("joueur- player- jugador- jogador- spieler- giocator- speler- игрок- j p");
/// They may stand between "player" and its number.
pub const NUMBER: WordList = WordList("n no num numero number");
pub const COMPUTER: WordList = WordList(
    "ordi- comput- ia ai bot robot machine maquina pc cpu ordenador programme program je j I",
);
pub const PERSON: WordList = WordList("tu toi vous you humain human voce usted");
/// Before these Portuguese nouns, `O` is an article and no mark.
pub const AFTER_ARTICLE: WordList =
    WordList("jog- vencedor- ganhador- computador- adversario- oponente-");
pub const CROSSES: WordList = WordList("croix cross crosses");
pub const NOUGHTS: WordList = WordList("rond ronds cercle- nought- circle-");

impl WordList {
    /// Whether this word, as [`words`] gives it, is in the list.
    pub fn has(&self, word: &str) -> bool {
        self.0.split_whitespace().any(|listed| match listed.strip_suffix('-') {
            Some(stem) => word.starts_with(stem),
            None => word == listed,
        })
    }

    /// What comes before the first of these words, if the text has one.
    pub fn before<'a>(&self, text: &'a str) -> Option<&'a str> {
        let ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
        let end = ends.into_iter().find(|&end| self.is_in(&text[..end]))?;
        Some(text[..end].rsplit_once(' ').map_or("", |(before, _)| before))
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
    let text = plain(text);
    // Most screens have no accent, and taking accents off is slow.
    let folded = if text.is_ascii() { text.to_lowercase() } else { collation::folded(&text) };
    tokens(&folded).into_iter().map(str::to_owned).collect()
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

/// A word's value, if it is written in digits, or is a small number's name.
pub fn number(word: &str) -> Option<u32> {
    const NAMES: [WordList; 4] = [
        WordList("un une one uno una eins um"),
        WordList("deux two dos zwei due dois"),
        WordList("trois three tres drei tre"),
        WordList("quatre four cuatro vier"),
    ];
    let named = || (1..).zip(&NAMES).find(|(_, names)| names.has(word)).map(|(value, _)| value);
    word.parse().ok().or_else(named)
}

/// The numbers that are written in digits, and the small ones that are written in words.
pub fn numbers(text: &str) -> Vec<u32> {
    words(text).iter().filter_map(|word| number(word)).collect()
}

pub fn is_emoji(sign: char) -> bool {
    matches!(sign, '\u{2700}'..='\u{2bff}' | '\u{1f000}'..)
}

/// Whether a line has a word. A grid's rows have none, with their marks and their labels.
fn is_worded(line: &str) -> bool {
    let is_word =
        |word: &str| word.contains(|c| c != 'x' && c != 'o') && !"abcdefghi".contains(word);
    let is_ideogram = |c: char| c > '\u{2fff}' && c.is_alphabetic();
    shape(line).split(' ').any(is_word) || line.contains(is_ideogram) || line.contains(TROPHIES)
}

/// The lines of a screen that have a word, or are its prompt, and then the others.
fn sorted_lines(text: &str) -> (Vec<String>, Vec<String>) {
    let text = plain(text);
    let (above, prompt) = text.rsplit_once('\n').unwrap_or(("", &text));
    let lines = above.lines().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty());
    let (mut worded, wordless): (Vec<_>, _) = lines.partition(|line| is_worded(line));
    if !prompt.trim().is_empty() {
        worded.push(prompt.trim().to_owned());
    }
    (worded, wordless)
}

pub fn worded_lines(text: &str) -> Vec<String> {
    sorted_lines(text).0
}

pub fn wordless_lines(text: &str) -> Vec<String> {
    sorted_lines(text).1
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

impl Sense {
    /// Who has won, if this is said of `subject`.
    pub fn winner(self, subject: Side) -> Side {
        match self {
            Self::Wins => subject,
            Self::Loses => subject.other(),
        }
    }
}

/// `None` unless the words leave no doubt.
pub fn sense(line: &str) -> Option<Sense> {
    let wins = WIN.is_in(line) || line.contains(TROPHIES);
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
