//! Compiles the packed IPADIC source, and tabulates each word's attributes by its id.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use lindera::dictionary::{Dictionary, DictionaryBuilder, Metadata, Schema};

#[allow(dead_code, reason = "the library uses the other half")]
#[path = "src/word.rs"]
mod word;
use word::{ENDING_BITS, Form, Pos, Word, ending_bit, lemma};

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
    fs::write(source.join("extra.csv"), fs::read("extra.csv")?)?;
    let metadata = Metadata {
        name: "ipadic".into(),
        flexible_csv: true,
        dictionary_schema: Schema::new(FIELDS.split(' ').map(String::from).collect()),
        ..Metadata::default()
    };
    DictionaryBuilder::new(metadata).build_dictionary(&source, &built)?;

    write_attributes(&Dictionary::load_from_path(&built)?, &out)?;
    write_endings(&fs::read_to_string(source.join("ipadic.csv"))?, &out)?;
    // The attribute table replaces lindera's details, which would add 25 MB to every binary.
    fs::write(built.join("dict.words"), [])?;
    fs::write(built.join("dict.wordsidx"), [])?;
    Ok(fs::remove_dir_all(source)?)
}

fn write_attributes(dictionary: &Dictionary, out: &Path) -> std::io::Result<()> {
    let mut conjugations = vec!["*".to_owned()];
    let mut record = |details: Vec<&str>| {
        let conjugation = conjugations.iter().position(|name| name == details[4]).unwrap_or_else(|| {
            conjugations.push(details[4].to_owned());
            conjugations.len() - 1
        });
        let word = Word {
            lemma: match (details[4], details[6]) {
                (_, "*") => 0,
                // The だ of 読んだ is the past た, not the copula.
                ("特殊・タ", _) => lemma("た"),
                (_, base) => lemma(base),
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

fn write_endings(rows: &str, out: &Path) -> std::io::Result<()> {
    let mut bits = vec![0_u8; ENDING_BITS / 8];
    for row in rows.lines() {
        let fields: Vec<&str> = row.split(',').collect();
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
