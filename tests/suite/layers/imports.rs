//! Which module of a crate uses which, read from its sources.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// The words of a path. A module's path starts below `crate`.
pub type Path = Vec<String>;

/// Each file's path within `src`, and its text.
pub type Sources = BTreeMap<String, String>;

#[derive(Default)]
struct Module {
    /// The names of its own items.
    defined: BTreeSet<String>,
    /// What each name that it imports stands for.
    imported: BTreeMap<String, Path>,
    /// The paths in front of its `::*` imports.
    globs: Vec<Path>,
    /// Every path in it, as written.
    mentioned: BTreeSet<Path>,
}

/// The modules of a crate, without its test code.
pub struct Modules(BTreeMap<Path, Module>);

impl Modules {
    pub fn read(sources: &Sources) -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add(Path::new(), &parse(&sources["lib.rs"]), sources);
        modules
    }

    fn add(&mut self, path: Path, items: &[Item], sources: &Sources) {
        let mut module = Module::default();
        for item in items {
            match item {
                Item::Mod(child) if !child.attrs.iter().any(is_for_tests) => {
                    let path = joined(&path, &child.ident);
                    let items = match &child.content {
                        Some((_, items)) => items,
                        None => &parse(source_of(&path, sources)),
                    };
                    self.add(path, items, sources);
                }
                Item::Use(import) if !import.attrs.iter().any(is_for_tests) => {
                    for (name, path) in flatten(&import.tree, &[]) {
                        match name {
                            Some(name) => _ = module.imported.insert(name, path),
                            None => module.globs.push(path),
                        }
                    }
                }
                _ => module.defined.extend(name_of(item)),
            }
            if !matches!(item, Item::Mod(_)) {
                Mentions { paths: &mut module.mentioned, in_test: false }.visit_item(item);
            }
        }
        self.0.insert(path, module);
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys()
    }

    /// Each module with one that it uses, and the path that it wrote. A path uses every module on
    /// its way, through re-exports too.
    pub fn uses(&self) -> Vec<(&Path, Path, String)> {
        let mut uses = Vec::new();
        for (user, module) in &self.0 {
            for path in &module.mentioned {
                let mut search = Search { modules: self, passed: Vec::new(), open: Vec::new() };
                // A word alone that has a module's name is a variable.
                if matches!(search.follow(user, path), Some(Target::Module(_))) && path.len() == 1 {
                    continue;
                }
                uses.extend(search.passed.into_iter().map(|used| (user, used, path.join("::"))));
            }
        }
        // Whole paths come first, since they are the clearest to report.
        uses.sort_by_key(|(_, _, path)| !path.starts_with("crate") && !path.starts_with("super"));
        uses
    }
}

/// What a path names.
enum Target {
    Module(Path),
    Item,
}

struct Search<'a> {
    modules: &'a Modules,
    /// The modules on the way so far.
    passed: Vec<Path>,
    /// The names being looked up, since imports can lead back to themselves.
    open: Vec<(Path, String)>,
}

impl Search<'_> {
    /// `None` for what is not in the crate, such as another crate or a local variable.
    fn follow(&mut self, from: &Path, path: &[String]) -> Option<Target> {
        let mut module = from.clone();
        for (index, word) in path.iter().enumerate() {
            match word.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                name => match self.look_up(&module, name, index + 1 == path.len())? {
                    Target::Module(found) => module = found,
                    Target::Item => return Some(Target::Item),
                },
            }
            self.passed.push(module.clone());
        }
        Some(Target::Module(module))
    }

    fn look_up(&mut self, within: &Path, name: &str, is_last: bool) -> Option<Target> {
        let (module, child) = (&self.modules.0[within], joined(within, name));
        // A function may share a module's name, and only the module can have a word after it.
        let has_item = module.imported.contains_key(name) || module.defined.contains(name);
        if self.modules.0.contains_key(&child) && !(is_last && has_item) {
            return Some(Target::Module(child));
        }
        if module.defined.contains(name) {
            self.passed.push(within.clone());
            return Some(Target::Item);
        }
        let question = (within.clone(), name.to_owned());
        if self.open.contains(&question) {
            return None;
        }
        self.open.push(question);
        let found = match module.imported.get(name) {
            Some(path) => self.follow(within, path),
            None => module.globs.iter().find_map(|glob| {
                let before = self.passed.len();
                let found = self.follow(within, &joined(glob, name));
                if found.is_none() {
                    self.passed.truncate(before);
                }
                found
            }),
        };
        self.open.pop();
        found
    }
}

/// Collects the paths of an item. Doc comments are strings, and so hold none.
struct Mentions<'a> {
    paths: &'a mut BTreeSet<Path>,
    /// Set by a `#[cfg(test)]`, until the end of what it is on.
    in_test: bool,
}

impl Mentions<'_> {
    fn note(&mut self, path: Path) {
        if !self.in_test && !path.is_empty() {
            self.paths.insert(path);
        }
    }
}

/// The visits of all that an attribute can be on. Each sees its attributes first.
macro_rules! ending_test_code {
    ($($visit:ident: $node:ident),+) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            let in_test = self.in_test;
            visit::$visit(self, node);
            self.in_test = in_test;
        }
    )+};
}

impl Visit<'_> for Mentions<'_> {
    ending_test_code!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt,
        visit_expr: Expr, visit_field: Field, visit_field_value: FieldValue, visit_arm: Arm,
        visit_variant: Variant, visit_fn_arg: FnArg
    );

    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.in_test |= is_for_tests(attribute);
        visit::visit_attribute(self, attribute);
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        flatten(tree, &[]).into_iter().for_each(|(_, path)| self.note(path));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The arguments of a macro are not parsed, so there a path is any words joined by `::`.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens.clone() {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                token => {
                    if std::mem::take(&mut colons) != 2 {
                        self.note(std::mem::take(&mut path));
                    }
                    match token {
                        TokenTree::Ident(word) => path.push(word.to_string()),
                        TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                        TokenTree::Punct(_) | TokenTree::Literal(_) => {}
                    }
                }
            }
        }
        self.note(path);
    }
}

fn parse(source: &str) -> Vec<Item> {
    syn::parse_file(source).unwrap().items
}

fn source_of<'a>(module: &Path, sources: &'a Sources) -> &'a str {
    let stem = module.join("/");
    let source = sources.get(&format!("{stem}.rs")).or(sources.get(&format!("{stem}/mod.rs")));
    source.unwrap_or_else(|| panic!("no file holds the module {stem}"))
}

fn joined(path: &[String], word: &(impl ToString + ?Sized)) -> Path {
    [path, &[word.to_string()]].concat()
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg")
        && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
}

/// Each import of a `use`: the name that it gives, or `None` for a glob, and its path.
fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<(Option<String>, Path)> {
    match tree {
        UseTree::Path(step) => flatten(&step.tree, &joined(prefix, &step.ident)),
        UseTree::Group(all) => all.items.iter().flat_map(|tree| flatten(tree, prefix)).collect(),
        UseTree::Glob(_) => vec![(None, prefix.to_vec())],
        UseTree::Name(end) if end.ident == "self" => {
            vec![(prefix.last().cloned(), joined(prefix, "self"))]
        }
        UseTree::Name(end) => vec![(Some(end.ident.to_string()), joined(prefix, &end.ident))],
        UseTree::Rename(end) => vec![(Some(end.rename.to_string()), joined(prefix, &end.ident))],
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}
