//! A command's words as one line, which a shell reads back as the same words.

/// Joins words into one line, quoted for this system's shell.
pub fn command_line(words: &[String]) -> String {
    let quote = if cfg!(windows) {
        quote_for_windows
    } else {
        quote_for_unix
    };
    Vec::from_iter(words.iter().map(|word| quote(word))).join(" ")
}

fn is_plain(word: &str) -> bool {
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || "-_./:=+".contains(letter);
    !word.is_empty() && word.chars().all(is_safe)
}

fn quote_for_unix(word: &str) -> String {
    if is_plain(word) {
        word.to_owned()
    } else {
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}

/// Double quotes serve both Windows shells. What either would expand there takes PowerShell's single ones.
fn quote_for_windows(word: &str) -> String {
    let would_expand = word.contains(['$', '`', '"', '%', '!', '“', '”', '„']);
    if is_plain(word) {
        word.to_owned()
    } else if would_expand || word.ends_with('\\') {
        let single_quotes = ['\'', '\u{2018}', '\u{2019}', '\u{201A}', '\u{201B}'];
        let double = |word: String, quote: char| word.replace(quote, &format!("{quote}{quote}"));
        format!("'{}'", single_quotes.into_iter().fold(word.into(), double))
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_so_that_no_shell_acts_on_them() {
        let words = ["mew:level=5", "mew:level=5,iv=3", "it's $(this); `x`", ""];
        assert_eq!(
            shlex::split(&words.map(quote_for_unix).join(" ")).unwrap(),
            words
        );
        assert_eq!(quote_for_unix("$(x)"), "'$(x)'");
        assert_eq!(
            words.map(quote_for_windows),
            [
                "mew:level=5",
                "\"mew:level=5,iv=3\"",
                "'it''s $(this); `x`'",
                "\"\""
            ]
        );
    }
}
