//! Cutting the page's module in two, at the calls to `Later::run`. `src/later.rs` gives the reason.
//!
//! A module's code has no state of its own: that is all in its memory, tables and globals. So the first part
//! exports those, and the second is the same module again with them as imports. Each then drops the functions
//! that it cannot reach. The second part puts its entry points in a table, through which the first calls them.

use std::path::Path;

use anyhow::{Result, ensure};
use walrus::ir::Value;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, GlobalKind, ImportKind,
    Module, RefType, TableId,
};

const ENTRY: &str = "tictac::later::Later::run";

/// What the second part calls the first, in its imports. `www/main.js` uses the same name.
const FIRST: &str = "first";

/// Leaves the first part in place of the whole.
pub fn split(whole: &Path, later: &Path) -> Result<()> {
    let (mut first, mut second) = (Module::from_file(whole)?, Module::from_file(whole)?);
    ensure!(!entries(&first).is_empty(), "{} has no function called {ENTRY}", whole.display());

    let table = add_table(&mut first);
    for (slot, entry) in entries(&first).into_iter().enumerate() {
        forward(&mut first, entry, table, slot as i32);
    }
    keep_only_entries(&mut second);
    for (index, item) in shared(&first).into_iter().enumerate() {
        first.exports.add(&index.to_string(), item);
    }
    let items = shared(&second);
    for (index, item) in items.into_iter().enumerate() {
        import(&mut second, item, &index.to_string());
    }
    walrus::passes::gc::run(&mut second);

    // The first part passes on only those of its own imports that the second still uses.
    let used: Vec<_> = second.imports.iter().map(|import| import.name.clone()).collect();
    let unused = first
        .exports
        .iter()
        .filter(|export| export.name.parse::<usize>().is_ok() && !used.contains(&export.name));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        first.exports.delete(export);
    }
    walrus::passes::gc::run(&mut first);
    first.emit_wasm_file(whole)?;
    second.emit_wasm_file(later)
}

fn entries(module: &Module) -> Vec<FunctionId> {
    let entries = module
        .funcs
        .iter()
        .filter(|function| function.name.as_ref().is_some_and(|name| name.starts_with(ENTRY)));
    entries.map(|function| function.id()).collect()
}

fn add_table(module: &mut Module) -> TableId {
    let slots = entries(module).len() as u64;
    module.tables.add_local(false, slots, Some(slots), RefType::FUNCREF)
}

/// Makes a function do nothing but call the one in a slot of the table.
fn forward(module: &mut Module, function: FunctionId, table: TableId, slot: i32) {
    let signature = module.funcs.get(function).ty();
    let (parameters, results) = module.types.params_results(signature);
    let (parameters, results) = (parameters.to_vec(), results.to_vec());
    let arguments: Vec<_> = parameters.iter().map(|&kind| module.locals.add(kind)).collect();
    let mut builder = FunctionBuilder::new(&mut module.types, &parameters, &results);
    let mut body = builder.func_body();
    for &argument in &arguments {
        body.local_get(argument);
    }
    body.i32_const(slot).call_indirect(signature, table);
    module.funcs.get_mut(function).kind = walrus::FunctionKind::Local(builder.local_func(arguments));
}

/// Removes all that would set the state up a second time, and fills the table of entry points in its place.
fn keep_only_entries(module: &mut Module) {
    module.start = None;
    for id in module.exports.iter().map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        module.data.delete(id);
    }
    for id in module.elements.iter().map(|element| element.id()).collect::<Vec<_>>() {
        module.elements.delete(id);
    }
    module.memories.iter_mut().for_each(|memory| memory.data_segments.clear());
    module.tables.iter_mut().for_each(|table| table.elem_segments.clear());

    let table = add_table(module);
    let place = ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(0)) };
    let segment = module.elements.add(place, ElementItems::Functions(entries(module)));
    module.tables.get_mut(table).elem_segments.insert(segment);
}

/// What the two parts have in common, in the same order for both.
fn shared(module: &Module) -> Vec<ExportItem> {
    let functions = module.imports.iter().filter_map(|import| match import.kind {
        ImportKind::Function(function) => Some(ExportItem::Function(function)),
        _ => None,
    });
    (module.memories.iter().map(|memory| ExportItem::Memory(memory.id())))
        .chain(module.tables.iter().map(|table| ExportItem::Table(table.id())))
        .chain(module.globals.iter().map(|global| ExportItem::Global(global.id())))
        .chain(functions)
        .collect()
}

fn import(module: &mut Module, item: ExportItem, name: &str) {
    match item {
        ExportItem::Memory(id) => {
            module.memories.get_mut(id).import = Some(module.imports.add(FIRST, name, id))
        }
        ExportItem::Table(id) => module.tables.get_mut(id).import = Some(module.imports.add(FIRST, name, id)),
        ExportItem::Global(id) => {
            module.globals.get_mut(id).kind = GlobalKind::Import(module.imports.add(FIRST, name, id))
        }
        ExportItem::Function(id) => {
            let import = module.imports.get_mut(module.funcs.get(id).kind.unwrap_import().import);
            (import.module, import.name) = (FIRST.into(), name.into());
        }
        ExportItem::Tag(_) => unreachable!("tags are not shared"),
    }
}
