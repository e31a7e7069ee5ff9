//! Compiles the packed IPADIC source, and tabulates each word's attributes by its id.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use lindera::dictionary::{Dictionary, DictionaryBuilder, Metadata, Schema};

#[allow(dead_code, reason = "the library uses the other half")]
#[path = "src/word.rs"]
mod word;
use word::{ENDING_BITS, Form, Pos, Word, ending_bit, word_key};

const FIELDS: &str = "surface left_context_id right_context_id cost pos1 pos2 pos3 pos4 \
                      conjugation_type conjugation_form base_form";

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["ipadic.tar.xz", "extra.csv", "src/word.rs"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    println!("cargo::rustc-env=LINDERA_WORK_DIR={}", out.display());
    let (source, built) = (out.join("source"), out.join("ipadic"));

    let packed = BufReader::new(File::open("ipadic.tar.xz")?);
    tar::Archive::new(lzma_rust2::XzReader::new(packed, false)).unpack(&source)?;
    let rows = fs::read_to_string(source.join("ipadic.csv"))? + &fs::read_to_string("extra.csv")?;
    let rows = prune(&rows);
    fs::write(source.join("ipadic.csv"), rows.iter().map(|row| row.join(",") + "\n").collect::<String>())?;
    fs::write(out.join("contexts.txt"), context_frequencies(&rows)?)?;
    let metadata = Metadata {
        name: "ipadic".into(),
        flexible_csv: true,
        connection_id_mapping: true,
        dictionary_schema: Schema::new(FIELDS.split(' ').map(String::from).collect()),
        ..Metadata::default()
    };
    DictionaryBuilder::new(metadata)
        .with_context_id_freq(out.join("contexts.txt"))
        .build_dictionary(&source, &built)?;

    write_attributes(&Dictionary::load_from_path(&built)?, &out)?;
    write_endings(&rows, &out)?;
    // The attribute table replaces lindera's details, which would add 25 MB to every binary.
    fs::write(built.join("dict.words"), [])?;
    fs::write(built.join("dict.wordsidx"), [])?;
    Ok(fs::remove_dir_all(source)?)
}

/// Every word that matches costs time, so leave out those that never win.
fn prune(rows: &str) -> Vec<Vec<&str>> {
    // The す of 何すの is speech, and matches at every す, く and な.
    let rows = rows.lines().map(|row| row.split(',').collect::<Vec<_>>()).filter(|row| row[9] != "体言接続特殊２");
    let mut rows: Vec<_> = rows.collect();
    // Of words that differ only in their reading, the cheapest always wins.
    rows.sort_by_cached_key(|row| (row[0], row[1], row[2], row[3].parse::<i32>().ok()));
    rows.dedup_by(|later, first| later[..3] == first[..3]);
    rows
}

/// lindera keeps the connection costs of frequent contexts together in the cache. Short words match most often.
fn context_frequencies(rows: &[Vec<&str>]) -> Result<String, Box<dyn Error>> {
    let mut counts = vec![0_u64; 1 << 11];
    for row in rows {
        let kana = row[0].chars().all(|c| c < 'ァ');
        counts[row[1].parse::<usize>()?] +=
            (if kana { 1 << 24 } else { 1 << 18 }) >> (5 * row[0].chars().count()).min(30);
    }
    let line = counts.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    Ok(format!("left, then right\n{line}\n{line}\n"))
}

fn write_attributes(dictionary: &Dictionary, out: &Path) -> std::io::Result<()> {
    let mut conjugations = vec!["*".to_owned()];
    let mut record = |details: Vec<&str>| {
        let conjugation = conjugations.iter().position(|name| name == details[4]).unwrap_or_else(|| {
            conjugations.push(details[4].to_owned());
            conjugations.len() - 1
        });
        let word = Word {
            key: match (details[4], details[6]) {
                (_, "*") => 0,
                // The だ of 読んだ is the past た, not the copula.
                ("特殊・タ", _) => word_key("た"),
                (_, base) => word_key(base),
            },
            pos: Pos::parse(&details[..4].join(",")),
            form: Form::parse(details[5]),
            conjugation: conjugation as u8,
        };
        word.pack()
    };
    let known = (0..dictionary.prefix_dictionary.word_count()).map(|id| dictionary.word_details(id));
    fs::write(out.join("known.bin"), known.flat_map(&mut record).collect::<Vec<_>>())?;
    let unknown = (0..).map_while(|id| dictionary.unknown_dictionary.word_details(id));
    fs::write(out.join("unknown.bin"), unknown.flat_map(&mut record).collect::<Vec<_>>())?;
    fs::write(out.join("conjugations.txt"), conjugations.join("\n"))
}

fn write_endings(rows: &[Vec<&str>], out: &Path) -> std::io::Result<()> {
    let mut bits = vec![0_u8; ENDING_BITS / 8];
    for fields in rows {
        let ends_a_clause = match Pos::parse(&fields[4..8].join(",")) {
            Pos::VerbalNoun | Pos::VerbalSuffix => true,
            _ => Form::parse(fields[9]) == Form::Continuative,
        };
        let mut backwards = fields[0].chars().rev();
        if let Some(last) = backwards.next().filter(|_| ends_a_clause) {
            let bit = ending_bit(backwards.next().unwrap_or('\0'), last);
            bits[bit / 8] |= 1 << (bit % 8);
        }
    }
    fs::write(out.join("endings.bin"), bits)
}
