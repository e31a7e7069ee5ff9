//! What `compare.py` cannot measure through the command, and a service that answers at once.

#[allow(dead_code, reason = "the faults are for the tests")]
#[path = "../tests/services/mock.rs"]
mod mock;

use std::fs::File;
use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::time::Instant;

use anyhow::{Result, bail};
use lindera::dictionary::Lattice;
use lindera::dictionary::viterbi::LatticeOptions;
use lindera::mode::Mode;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["lindera", path] => lindera(path),
        ["latency", path] => latency(path),
        ["mock"] => serve(),
        _ => bail!("usage: probe lindera FILE | latency FILE | mock"),
    }
}

/// Prints its address, and serves until its input ends.
fn serve() -> Result<()> {
    println!("{}", mock::serve(|request| request.answer()));
    std::io::read_to_string(std::io::stdin())?;
    Ok(())
}

/// Word ids and nothing else: the limit for text that must be tokenised.
fn lindera(path: &str) -> Result<()> {
    let dictionary = tanbun_ipadic::load()?;
    let (mut lattice, mut tokens, mut count) = (Lattice::default(), Vec::new(), 0);
    for line in BufReader::new(File::open(path)?).lines() {
        for sentence in line?.split_inclusive('。') {
            lattice.set_text_with_options(
                &dictionary.prefix_dictionary,
                &None,
                &dictionary.character_definition,
                &dictionary.unknown_dictionary,
                &dictionary.connection_cost_matrix,
                sentence,
                &LatticeOptions::new(&Mode::Normal),
            );
            lattice.tokens_offset_into(&mut tokens);
            count += tokens.len();
        }
    }
    println!("{count}");
    Ok(())
}

/// The median and the 99th percentile, in milliseconds, of one call for each sentence.
fn latency(path: &str) -> Result<()> {
    let (splitter, text) = (tanbun::Splitter::default(), std::fs::read_to_string(path)?);
    let time = |sentence| {
        let start = Instant::now();
        black_box(splitter.rewrite(sentence));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = text.lines().flat_map(|line| line.split_inclusive('。')).map(time).collect();
    times.sort_by(f64::total_cmp);
    let Some(last) = times.len().checked_sub(1) else { bail!("{path} has no text") };
    println!("{} {}", times[last / 2], times[last * 99 / 100]);
    Ok(())
}
