//! Reads the embedded word tables.

/// The cells of each row of a table, without comments. A cell of `-` is empty.
pub(crate) fn rows<const N: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let mut cells = line.split('\t').map(|cell| if cell == "-" { "" } else { cell });
        std::array::from_fn(|_| cells.next().expect("each row of a table has all its columns"))
    })
}

/// The words of every row with this function, in a table whose rows give a function and its words.
pub(crate) fn words(table: &'static str, function: &str) -> Vec<&'static str> {
    rows(table).filter(|&[name, _]| name == function).flat_map(|[_, words]| words.split(' ')).collect()
}
