//! Parses the sentence templates of rule files. `docs/rules.md` describes the syntax.

const MOST_DEPTH: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Template(pub(super) Vec<Part>);

/// What goes between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
    Space,
    Plus,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    /// `{@phrase}`
    Phrase(String),
    /// `{name}`
    Show(String),
    /// `{name#}`
    Spell(String),
    /// `{name?none|one|more}`
    Pick(String, Vec<Template>),
    /// `{name>4?few|many}`
    Exceeds(String, usize, Vec<Template>),
    /// `{name*each}`, `{name/each}`, `{name+each}` and `{name:phrase}`
    Each(String, Joint, Template),
}

impl Template {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut rest = text;
        let template = sequence(&mut rest, 0)?;
        match rest.chars().next() {
            Some(stray) => Err(format!("`{stray}` stands outside any `{{...}}`")),
            None => Ok(template),
        }
    }

    /// The template that is just one phrase.
    pub fn phrase(name: &str) -> Self {
        Self(vec![Part::Phrase(name.to_owned())])
    }
}

/// Reads up to the `|` or `}` that ends the enclosing part.
fn sequence(rest: &mut &str, depth: usize) -> Result<Template, String> {
    if depth > MOST_DEPTH {
        return Err(format!("braces nest more than {MOST_DEPTH} deep"));
    }
    let mut parts = Vec::new();
    loop {
        let (text, after) = rest.split_at(rest.find(['{', '|', '}']).unwrap_or(rest.len()));
        parts.extend((!text.is_empty()).then(|| Part::Text(text.to_owned())));
        *rest = after;
        if !eat(rest, '{') {
            return Ok(Template(parts));
        }
        parts.push(placeholder(rest, depth + 1)?);
        if !eat(rest, '}') {
            return Err(format!("expected `}}` before {:?}", rest.chars().take(20).collect::<String>()));
        }
    }
}

fn placeholder(rest: &mut &str, depth: usize) -> Result<Part, String> {
    if eat(rest, '@') {
        return name(rest).map(Part::Phrase);
    }
    let subject = name(rest)?;
    let joints = [('*', Joint::And), ('/', Joint::Or), ('+', Joint::Space), ('~', Joint::Plus)];
    if let Some((_, joint)) = joints.into_iter().find(|&(sign, _)| eat(rest, sign)) {
        Ok(Part::Each(subject, joint, sequence(rest, depth)?))
    } else if eat(rest, ':') {
        Ok(Part::Each(subject, Joint::And, Template::phrase(&name(rest)?)))
    } else if eat(rest, '?') {
        Ok(Part::Pick(subject, arms(rest, depth)?))
    } else if eat(rest, '>') {
        let limit = name(rest).ok().and_then(|limit| limit.parse().ok()).filter(|_| eat(rest, '?'));
        let limit = limit.ok_or("expected a number and `?` after `>`")?;
        Ok(Part::Exceeds(subject, limit, arms(rest, depth)?))
    } else {
        Ok(if eat(rest, '#') { Part::Spell(subject) } else { Part::Show(subject) })
    }
}

fn arms(rest: &mut &str, depth: usize) -> Result<Vec<Template>, String> {
    let mut arms = vec![sequence(rest, depth)?];
    while eat(rest, '|') {
        arms.push(sequence(rest, depth)?);
    }
    Ok(arms)
}

fn name(rest: &mut &str) -> Result<String, String> {
    let is_end = |symbol: char| !symbol.is_ascii_alphanumeric() && !matches!(symbol, '_' | '-' | '.');
    let (name, after) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
    *rest = after;
    if name.is_empty() {
        Err("expected a name after `{`, `@` or `:`".to_owned())
    } else {
        Ok(name.to_owned())
    }
}

fn eat(rest: &mut &str, symbol: char) -> bool {
    rest.strip_prefix(symbol).map(|after| *rest = after).is_some()
}
