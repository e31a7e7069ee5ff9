//! What the names of HTML's elements mean. NewsML and feeds borrow them.

/// A sentence runs through it.
pub fn is_inline(name: &str) -> bool {
    matches!(
        name,
        "a" | "abbr"
            | "acronym"
            | "b"
            | "bdi"
            | "bdo"
            | "big"
            | "cite"
            | "code"
            | "data"
            | "del"
            | "dfn"
            | "em"
            | "font"
            | "i"
            | "img"
            | "ins"
            | "kbd"
            | "mark"
            | "math"
            | "nobr"
            | "q"
            | "s"
            | "samp"
            | "small"
            | "span"
            | "strike"
            | "strong"
            | "sub"
            | "sup"
            | "time"
            | "tt"
            | "u"
            | "var"
            | "wbr"
    ) || is_ruby(name)
        || is_reading(name)
}

/// It holds the words that a reading is for.
pub fn is_ruby(name: &str) -> bool {
    matches!(name, "ruby" | "rb")
}

pub fn is_reading(name: &str) -> bool {
    matches!(name, "rt" | "rp" | "rtc")
}

pub fn is_never_prose(name: &str) -> bool {
    matches!(name, "script" | "style" | "code" | "pre" | "math")
}

/// In HTML it has no end tag.
pub fn is_void(name: &str) -> bool {
    matches!(
        name,
        "area"
            | "base"
            | "br"
            | "col"
            | "embed"
            | "frame"
            | "hr"
            | "img"
            | "input"
            | "link"
            | "meta"
            | "param"
            | "source"
            | "track"
            | "wbr"
    )
}

/// No sentence runs through it, and it ends a `p`.
pub fn is_block(name: &str) -> bool {
    matches!(
        name,
        "address"
            | "article"
            | "aside"
            | "blockquote"
            | "center"
            | "dd"
            | "details"
            | "div"
            | "dl"
            | "dt"
            | "fieldset"
            | "figcaption"
            | "figure"
            | "footer"
            | "form"
            | "h1"
            | "h2"
            | "h3"
            | "h4"
            | "h5"
            | "h6"
            | "header"
            | "hr"
            | "li"
            | "main"
            | "nav"
            | "ol"
            | "p"
            | "pre"
            | "section"
            | "table"
            | "td"
            | "th"
            | "tr"
            | "ul"
    )
}

/// Whether the start of `next` ends an open element whose end tag may be left out.
pub fn ends(next: &str, open: &str) -> bool {
    let is_row_group = || matches!(next, "tbody" | "thead" | "tfoot");
    match open {
        "p" => is_block(next),
        "head" => next == "body",
        "li" => next == "li",
        "dt" | "dd" => matches!(next, "dt" | "dd"),
        "td" | "th" | "caption" => matches!(next, "td" | "th" | "tr") || is_row_group(),
        "tr" => next == "tr" || is_row_group(),
        "tbody" | "thead" | "tfoot" => is_row_group(),
        "option" => matches!(next, "option" | "optgroup"),
        "rb" | "rt" | "rp" => is_reading(next) || next == "rb",
        _ => false,
    }
}
