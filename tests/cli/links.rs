//! Every link in the project's Markdown leads somewhere, and the manual's index leads to every page.

use std::{
    fs,
    path::{Path, PathBuf},
};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const INDEX: &str = "docs/README.md";

/// The links of a Markdown file, and the anchors that GitHub gives its headings.
#[derive(Default)]
struct Page {
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        Self::parse(&fs::read_to_string(path).unwrap())
    }

    fn parse(markdown: &str) -> Self {
        let (mut page, mut heading) = (Self::default(), String::new());
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => heading.clear(),
                Event::Text(text) | Event::Code(text) => heading.push_str(&text),
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&heading),
                _ => {}
            }
        }
        page
    }

    /// `Sharing out the runs` gets `sharing-out-the-runs`. A repeated heading gets `-1`, `-2` and so on.
    fn add_anchor(&mut self, heading: &str) {
        let plain = heading
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "")
            .replace(' ', "-");
        let (mut anchor, mut repeats) = (plain.clone(), 0);
        while self.anchors.contains(&anchor) {
            repeats += 1;
            anchor = format!("{plain}-{repeats}");
        }
        self.anchors.push(anchor);
    }
}

/// Every file under a folder, leaving out what git, Cargo and npm put there.
fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let is_ours = ![".git", "target", "node_modules"]
            .iter()
            .any(|name| path.ends_with(name));
        if is_ours && path.is_dir() {
            files.extend(files_in(path));
        } else if is_ours {
            files.push(path);
        }
    }
    files
}

fn is_markdown(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "md")
}

/// The file and the anchor that a link on the page `from` names, or `None` for a link to the web.
fn target<'a>(from: &Path, link: &'a str) -> Option<(PathBuf, Option<&'a str>)> {
    if link.contains("://") {
        return None;
    }
    let mut parts = link.splitn(2, '#');
    let path = match parts.next()? {
        "" => from.to_owned(),
        path => from.parent()?.join(path),
    };
    Some((path, parts.next()))
}

fn is_broken(from: &Path, link: &str) -> bool {
    target(from, link).is_some_and(|(path, anchor)| match anchor {
        Some(anchor) if path.is_file() && is_markdown(&path) => {
            !Page::read(&path).anchors.iter().any(|one| one == anchor)
        }
        _ => !path.exists(),
    })
}

#[test]
fn every_link_leads_to_a_file_and_every_anchor_to_a_heading() {
    let mut broken = Vec::new();
    for path in files_in(".").iter().filter(|path| is_markdown(path)) {
        for link in Page::read(path).links {
            if is_broken(path, &link) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_page_that_the_code_names_exists() {
    let is_in_a_link = |c: char| c.is_alphanumeric() || "/.-_#".contains(c);
    let mut broken = Vec::new();
    let folders = ["src", "tests", "examples", "benches", ".ci", ".github"];
    for path in folders.iter().flat_map(files_in) {
        // A picture or a workbook is no text, and names no page.
        let text = fs::read_to_string(&path).unwrap_or_default();
        for (start, _) in text.match_indices("docs/") {
            let link = text[start..].split(|c| !is_in_a_link(c)).next().unwrap();
            let link = link.trim_end_matches('.');
            if link.contains(".md") && is_broken(Path::new("README.md"), link) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_index_links_to_every_page_of_the_manual() {
    let index = Path::new(INDEX);
    let links = Page::read(index).links;
    let linked = Vec::from_iter(links.iter().filter_map(|link| Some(target(index, link)?.0)));
    let mut missing = files_in("docs");
    missing.retain(|path| is_markdown(path) && path != index && !linked.contains(path));
    assert!(missing.is_empty(), "{INDEX} lacks {missing:#?}");
}

#[test]
fn a_missing_page_or_heading_is_a_broken_link() {
    let index = Path::new(INDEX);
    assert!(!is_broken(index, "games/pvp.md#constants"));
    assert!(is_broken(index, "games/pvp.md#no-such-heading"));
    assert!(is_broken(index, "#no-such-heading"));
    assert!(is_broken(index, "games/no-such-page.md"));
}

#[test]
fn anchors_are_spelled_as_on_github() {
    let page = Page::parse("# The `go-2019` duel\n## A tick, and the end?\n## Keys\n## Keys\n");
    assert_eq!(
        page.anchors,
        ["the-go-2019-duel", "a-tick-and-the-end", "keys", "keys-1"]
    );
}
