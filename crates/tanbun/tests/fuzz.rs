//! Seeded fuzzing of the splitter and of the readers of models and user dictionaries.
//!
//! `TANBUN_FUZZ=500 cargo test -p tanbun --test fuzz` runs 500 times as many cases.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use tanbun::{Error, Method, Model, Options, Piece, Splitter, UserDictionary};
use unicode_segmentation::GraphemeCursor;

const SENTENCES: [&str; 9] = [
    "政府は12日、新たな総合経済対策を臨時の閣議で決定し、年内の成立を目指して補正予算案を国会に提出した。",
    "県は新しい庁舎を建てる計画を立てていたが、資材の高騰を理由に着工を見送った。",
    "気象庁によりますと、台風は勢力が強く、九州に近づいており、あす上陸するおそれがあるということです。",
    "警察は、男(34)が店に押し入り、現金を奪った疑いがあるとみて調べている。",
    "沿線の雨量が規制値を超えたため、同社は「安全が第一だ」と説明、運転を見合わせ、その後、再開した。",
    "山田氏は元教師で、昨年初当選したものの、議会には出席せず、辞職する方針。",
    "市長は「計画に無理があった。私の責任だ」としたうえで、「白紙に戻す！　急ぎたい」「待ってほしい」と述べたという。",
    "「雨が続く。早く逃げてほしい」とのコメントを出し、担当者は「油断しないで。夜が危ない」としている。",
    "県警によると、県は12日、バスが横転して乗客がけがをした事故を受け、運行会社に報告を求めました。",
];
/// Parted by `|`.
const SHARDS: &str = "、|。|，|．|,|.|！|?|「|」|『|』|（|）|(|)|【|】|\"|“|”| |　|\t|\r|\n|\r\n|\0|\u{FEFF}|\u{2028}|\u{200D}|\
    \u{3099}|\u{FE0F}|\u{E0100}|\u{600}|ｶﾞ|ﾞ|𠮷|👨‍👩‍👧|🇯🇵|㍿|é|1,280|３．５|<b>|</b>|<|>|{0}|%s|｟|｠|&amp;|a@b.jp|https://a.jp/|\
    は|が|も|では|を|し、|して、|で、|であり、|ず、|なく、|ため、|ので|ものの|ており|ました|です|た|だ|ない|と|こと|しかし、|#|;";
const CLASSES: [&str; 8] = ["", "\tperson", ",organisation", "\tVehicle", "\t\"place\"", ",,", "\tdragon", " person"];

/// Runs `case` on one seed after another, and names the first that fails. Enough must get as far as a cut.
fn fuzz(cases: u64, case: impl Fn(&mut Rng) -> usize) {
    let cases = cases * std::env::var("TANBUN_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let cuts = |seed| {
        catch_unwind(AssertUnwindSafe(|| case(&mut Rng::with_seed(seed)))).unwrap_or_else(|_| panic!("seed {seed}"))
    };
    let deep = (0..cases).filter(|&seed| cuts(seed) > 0).count();
    assert!(deep as u64 > cases / 10, "only {deep} of {cases} cases reached a cut");
}

fn shard(random: &mut Rng) -> String {
    let sentence = random.choice(SENTENCES).unwrap();
    match random.u8(..8) {
        0 => random.char(..).into(),
        1 => random.char('\u{3000}'..='\u{30FF}').into(),
        2..=4 => sentence.chars().skip(random.usize(..40)).take(random.usize(..20)).collect(),
        _ => random.choice(SHARDS.split('|').collect::<Vec<_>>()).unwrap().into(),
    }
}

/// News with a few stretches replaced, since pure noise never gets as far as a cut.
fn text(random: &mut Rng) -> String {
    let mut chars: Vec<char> = random.choice(SENTENCES).unwrap().chars().collect();
    let edits = random.choice([2, 5, 30]).unwrap();
    for _ in 0..random.usize(..edits) {
        let start = random.usize(..=chars.len());
        let end = chars.len().min(start + random.choice([0, 0, 1, 5, 30]).unwrap());
        let times = if random.u8(..100) == 0 { random.usize(..400) } else { 1 };
        chars.splice(start..end, shard(random).repeat(times).chars());
    }
    chars.into_iter().collect()
}

fn options(random: &mut Rng, model: Model) -> Options {
    Options {
        min_length: random.choice([0, 0, Options::MIN_LENGTH]).unwrap(),
        min_confidence: random.choice([0.0, 0.3, Options::MIN_CONFIDENCE]).unwrap(),
        method: random.choice([Method::Ratio, Method::Regression, Method::Scale, Method::Hybrid]).unwrap(),
        explain: random.bool(),
        ..Options::with_model(model)
    }
}

/// What holds of any text under any options. Returns the number of edits.
fn check(splitter: &Splitter, random: &mut Rng) -> usize {
    let text = text(random);
    let result = catch_unwind(AssertUnwindSafe(|| {
        let (rewritten, mut pieces) = (splitter.rewrite(&text), splitter.split(&text));
        assert_eq!(pieces.iter().map(|piece| piece.text.as_str()).collect::<String>(), rewritten);
        assert_eq!(rewritten.matches('\n').count(), text.matches('\n').count());
        assert_eq!(pieces.iter().fold(0, |start, piece| check_piece(&text, start, piece)), text.len());
        tanbun::to_code_points(&text, &mut pieces);
        assert_eq!(pieces.last().map_or(0, |piece| piece.end), text.chars().count());
        pieces.iter().map(|piece| piece.edits.len()).sum()
    }));
    result.unwrap_or_else(|_| panic!("{text:?}"))
}

/// Returns where the next piece must start.
fn check_piece(text: &str, start: usize, piece: &Piece) -> usize {
    assert_eq!(piece.start, start);
    assert!(GraphemeCursor::new(start, text.len(), true).is_boundary(text, 0).unwrap());
    let mut edited = text[..piece.end].to_owned();
    for edit in piece.edits.iter().rev() {
        edited.replace_range(edit.start..edit.end, &edit.text);
    }
    assert_eq!(edited[start..], piece.text);
    let subject = piece.subject.iter().map(|subject| subject.start..subject.end);
    let mut phrases = subject.chain(piece.candidates.iter().map(|candidate| candidate.start..candidate.end));
    assert!(phrases.all(|phrase| text.get(phrase).is_some()));
    piece.end
}

#[test]
fn any_text_is_tiled_and_only_edited_where_it_says() {
    fuzz(40, |random| {
        let model = if random.bool() { Model::news() } else { Model::paper() };
        let protect = random.choice(["", ".", "し、", r"\d+", "(?s)は.*を", r"\b"]).filter(|_| random.u8(..4) == 0);
        let protect = protect.into_iter().map(String::from).collect();
        let splitter = Splitter::new(Options { protect, ..options(random, model) }).unwrap();
        (0..250).map(|_| check(&splitter, random)).sum()
    });
}

#[test]
fn a_mutated_model_is_refused_or_usable() {
    let sound = &tanbun_tables::NEWS_MODEL[..tanbun_tables::NEWS_MODEL.len() - 4];
    fuzz(100, |random| {
        let mut bytes = sound.to_vec();
        for _ in 0..random.usize(1..20) {
            // Most of a file is weights, for which any byte will do. Its constants are at its end.
            let reach = random.choice([40, 3000, 3000, bytes.len()]).unwrap();
            let at =
                if random.u8(..20) == 0 { random.usize(..reach) } else { bytes.len() - 4 - random.usize(..reach - 4) };
            let float = random.choice([f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 0.0, -1.0]).unwrap();
            match random.u8(..30) {
                0 => drop(bytes.remove(at)),
                1 => bytes.insert(at, 0xFF),
                2..15 => bytes[at] = random.u8(..),
                _ => bytes.iter_mut().skip(at).zip(float.to_le_bytes()).for_each(|(byte, new)| *byte = new),
            }
        }
        if random.u8(..10) == 0 {
            bytes.truncate(random.usize(..bytes.len()));
        }
        // Or the checksum would catch them all.
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        match Model::from_bytes(&bytes) {
            Ok(model) => {
                let splitter = Splitter::new(options(random, model)).unwrap();
                (0..20).map(|_| check(&splitter, random)).sum()
            }
            Err(Error::Model(_)) => 0,
            Err(error) => panic!("{error}"),
        }
    });
}

#[test]
fn a_user_dictionary_is_refused_by_its_row_or_usable() {
    fuzz(300, |random| {
        let mut rows = String::new();
        for _ in 0..random.usize(..4) {
            rows.extend((0..random.usize(1..4)).map(|_| shard(random)));
            rows.extend([random.choice(CLASSES).unwrap(), random.choice(["\n", "\r\n"]).unwrap()]);
        }
        match UserDictionary::parse(&rows) {
            Ok(user_dictionary) => {
                let splitter = Splitter::new(Options { user_dictionary, ..options(random, Model::news()) });
                let splitter = splitter.unwrap_or_else(|error| panic!("{rows:?}: {error}"));
                (0..10).map(|_| check(&splitter, random)).sum()
            }
            Err(Error::UserDictionary { line, .. }) if (1..=rows.lines().count()).contains(&line) => 0,
            Err(error) => panic!("{rows:?}: {error}"),
        }
    });
}
