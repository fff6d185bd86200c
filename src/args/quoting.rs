//! A command's words as one line, which a shell reads back as the same words.

/// For this system's shell.
pub fn command_line(words: &[String]) -> String {
    let quote = if cfg!(windows) {
        quote_for_windows
    } else {
        quote_for_unix
    };
    Vec::from_iter(words.iter().map(|word| quote(word))).join(" ")
}

fn is_plain(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-_./:=+".contains(letter))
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
    match word {
        _ if is_plain(word) => word.to_owned(),
        _ if word.contains(['$', '`', '"', '%', '!', '“', '”', '„']) || word.ends_with('\\') =>
        {
            let doubled = word.chars().flat_map(|letter| {
                std::iter::repeat_n(
                    letter,
                    1 + usize::from(matches!(letter, '\'' | '\u{2018}'..='\u{201B}')),
                )
            });
            format!("'{}'", String::from_iter(doubled))
        }
        _ => format!("\"{word}\""),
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
