//! Which constants and function pointers only the second part uses. In a finished module they are plain numbers,
//! so this reads the linker's own record of what refers to what, which `--emit-relocs` leaves in.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, KnownCustom, Linking, Operator, Parser,
    Payload, RelocationEntry, RelocationType, SymbolInfo, TypeRef,
};

/// `later::Later::run`, as it is mangled.
const ENTRY: &str = "5later5Later3run";

#[derive(Default)]
pub struct Late {
    /// Addresses in memory.
    pub bytes: HashSet<usize>,
    /// Slots in the table of function pointers.
    pub slots: HashSet<usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Item {
    Function(u32),
    /// A segment, and a range within it.
    Data(usize, Range<usize>),
}

#[derive(Default)]
struct Linked {
    exports: Vec<Item>,
    entries: Vec<Item>,
    symbols: Vec<Option<Item>>,
    /// Each function's place in the code section.
    bodies: HashMap<u32, Range<usize>>,
    /// Each segment's place in the data section, and its address.
    segments: Vec<(usize, usize)>,
    /// Each slot and its function.
    table: Vec<(usize, u32)>,
    in_code: Vec<RelocationEntry>,
    in_data: Vec<RelocationEntry>,
}

pub fn late(module: &[u8]) -> Result<Late> {
    let linked = read(module)?;
    ensure!(
        !linked.entries.is_empty() && !linked.in_code.is_empty(),
        "the module has no relocations or no entry points"
    );
    let early = linked.reachable(linked.exports.clone(), &linked.entries);
    let addresses = |items: &HashSet<Item>| -> HashSet<usize> {
        let ranges = items.iter().filter_map(|item| match item {
            Item::Data(segment, range) => {
                Some(range.clone().map(|offset| linked.segments[*segment].1 + offset))
            }
            Item::Function(_) => None,
        });
        ranges.flatten().collect()
    };
    let all = linked.reachable(linked.entries.clone(), &[]);
    let is_late =
        |function| all.contains(&Item::Function(function)) && !early.contains(&Item::Function(function));
    Ok(Late {
        // The linker lets strings overlap, so this goes byte by byte.
        bytes: &addresses(&all) - &addresses(&early),
        slots: linked
            .table
            .iter()
            .filter(|(_, function)| is_late(*function))
            .map(|(slot, _)| *slot)
            .collect(),
    })
}

impl Linked {
    fn reachable(&self, mut next: Vec<Item>, barred: &[Item]) -> HashSet<Item> {
        let mut found = HashSet::new();
        while let Some(item) = next.pop() {
            if barred.contains(&item) || !found.insert(item.clone()) {
                continue;
            }
            let (place, references) = match item {
                Item::Function(index) => {
                    (self.bodies.get(&index).cloned().unwrap_or_default(), &self.in_code)
                }
                Item::Data(segment, range) => (
                    self.segments[segment].0 + range.start..self.segments[segment].0 + range.end,
                    &self.in_data,
                ),
            };
            let within = references.iter().filter(|reference| place.contains(&(reference.offset as usize)));
            let symbols = within.filter(|reference| reference.ty != RelocationType::TypeIndexLeb);
            next.extend(symbols.filter_map(|reference| self.symbols[reference.index as usize].clone()));
        }
        found
    }
}

fn read(module: &[u8]) -> Result<Linked> {
    let (mut linked, mut functions, mut code) = (Linked::default(), 0, 0);
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    functions += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(exports) => {
                let exports =
                    exports.into_iter().flatten().filter(|export| export.kind == ExternalKind::Func);
                linked.exports.extend(exports.map(|export| Item::Function(export.index)));
            }
            Payload::ElementSection(elements) => {
                for element in elements.into_iter().flatten() {
                    if let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(items)) =
                        (element.kind, element.items)
                    {
                        linked.table.extend((number(&offset_expr)?..).zip(items.into_iter().flatten()));
                    }
                }
            }
            Payload::CodeSectionStart { range, .. } => code = range.start,
            Payload::CodeSectionEntry(body) => {
                linked.bodies.insert(functions, body.range().start - code..body.range().end - code);
                functions += 1;
            }
            Payload::DataSection(segments) => {
                let section = segments.range().start;
                for segment in segments.into_iter().flatten() {
                    let DataKind::Active { offset_expr, .. } = &segment.kind else {
                        anyhow::bail!("a passive segment")
                    };
                    linked
                        .segments
                        .push((segment.range.end - section - segment.data.len(), number(offset_expr)?));
                }
            }
            Payload::CustomSection(section) => match (section.name(), section.as_known()) {
                ("reloc.CODE", KnownCustom::Reloc(table)) => {
                    linked.in_code.extend(table.entries().into_iter().flatten())
                }
                ("reloc.DATA", KnownCustom::Reloc(table)) => {
                    linked.in_data.extend(table.entries().into_iter().flatten())
                }
                (_, KnownCustom::Linking(parts)) => {
                    for part in parts {
                        if let Linking::SymbolTable(symbols) = part? {
                            symbols.into_iter().flatten().for_each(|symbol| linked.add_symbol(symbol));
                        }
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    // Memory that starts as zeros has symbols, but no segment.
    let segments = linked.segments.len();
    for symbol in &mut linked.symbols {
        symbol.take_if(|item| matches!(item, Item::Data(segment, _) if *segment >= segments));
    }
    Ok(linked)
}

impl Linked {
    fn add_symbol(&mut self, symbol: SymbolInfo) {
        self.symbols.push(match symbol {
            SymbolInfo::Func { index, name, .. } => {
                if name.is_some_and(|name| name.contains(ENTRY)) {
                    self.entries.push(Item::Function(index));
                }
                Some(Item::Function(index))
            }
            SymbolInfo::Data { symbol: Some(data), .. } => Some(Item::Data(
                data.index as usize,
                data.offset as usize..(data.offset + data.size) as usize,
            )),
            _ => None,
        });
    }
}

fn number(expression: &ConstExpr) -> Result<usize> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Some(value as usize),
        _ => None,
    }
    .context("an offset that is not a constant")
}
