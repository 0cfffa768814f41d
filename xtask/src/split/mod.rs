//! Cutting the page's module in two, at the calls to `Later::run`. `src/later.rs` gives the reason.
//!
//! A module's code has no state of its own: that is all in its memory, tables and globals. So the first part
//! exports those, and the second is the same module again with them as imports. Each then drops the functions
//! that it cannot reach. The second part puts its entry points in a table, through which the first calls them.
//! It also brings the constants and function pointers that only it uses.

mod reach;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use walrus::ir::Value;
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind,
    GlobalKind, ImportKind, ImportedFunction, Module, RefType, TableId,
};

const ENTRY: &str = "tictac::later::Later::run";

/// In instructions. Sharing a smaller function would cost the first part more than a copy costs the second.
const LARGE: u64 = 40;

/// What the second part calls the first, in its imports. `www/main.js` uses the same name.
const FIRST: &str = "first";

/// Leaves the first part in place of the whole. `linked` is the same module before it was given its glue.
pub fn split(linked: &Path, whole: &Path, later: &Path) -> Result<()> {
    let late = reach::late(&fs::read(linked)?)?;
    let (mut first, mut second) = (first_part(whole, &late)?, Module::from_file(whole)?);
    let (constants, large) = (take_constants(&mut first, &late), large_functions(first_part(whole, &late)?));
    let pointers = take_pointers(&mut second, &late);
    keep_only_entries(&mut second);
    for (table, slot, function) in pointers {
        fill(&mut second, table, slot, vec![function]);
    }
    let memory = second.get_memory_id()?;
    for (address, bytes) in constants {
        let segment = second.data.add(DataKind::Active { memory, offset: constant(address) }, bytes);
        second.memories.get_mut(memory).data_segments.insert(segment);
    }
    for (index, item) in shared(&first, &large).into_iter().enumerate() {
        first.exports.add(&index.to_string(), item);
    }
    let items = shared(&second, &large);
    for (index, item) in items.into_iter().enumerate() {
        import(&mut second, item, &index.to_string());
    }
    walrus::passes::gc::run(&mut second);

    // The first part exports only what the second still uses.
    let used: Vec<_> = second.imports.iter().map(|import| import.name.clone()).collect();
    let unused = first
        .exports
        .iter()
        .filter(|export| export.name.parse::<usize>().is_ok() && !used.contains(&export.name));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        first.exports.delete(export);
    }
    walrus::passes::gc::run(&mut first);
    for module in [&mut first, &mut second] {
        for section in ["linking", "reloc.CODE", "reloc.DATA"] {
            module.customs.remove_raw(section);
        }
    }
    first.emit_wasm_file(whole)?;
    second.emit_wasm_file(later)
}

fn first_part(whole: &Path, late: &reach::Late) -> Result<Module> {
    let mut module = Module::from_file(whole)?;
    ensure!(!entries(&module).is_empty(), "{} has no function called {ENTRY}", whole.display());
    let table = add_table(&mut module);
    for (slot, entry) in entries(&module).into_iter().enumerate() {
        forward(&mut module, entry, table, slot as i32);
    }
    take_pointers(&mut module, late);
    Ok(module)
}

/// The functions of the first part that the second should call there, and not have its own copy of.
fn large_functions(mut first: Module) -> Vec<usize> {
    walrus::passes::gc::run(&mut first);
    first
        .funcs
        .iter_local()
        .filter(|(_, function)| function.size() >= LARGE)
        .map(|(id, _)| id.index())
        .collect()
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
    module.funcs.get_mut(function).kind = FunctionKind::Local(builder.local_func(arguments));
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
    fill(module, table, 0, entries(module));
}

fn fill(module: &mut Module, table: TableId, slot: usize, functions: Vec<FunctionId>) {
    let place = ElementKind::Active { table, offset: constant(slot) };
    let segment = module.elements.add(place, ElementItems::Functions(functions));
    module.tables.get_mut(table).elem_segments.insert(segment);
}

fn constant(number: usize) -> ConstExpr {
    ConstExpr::Value(Value::I32(number as i32))
}

/// Puts a function that traps in place of each late pointer. Returns those, each with its table and slot.
fn take_pointers(module: &mut Module, late: &reach::Late) -> Vec<(TableId, usize, FunctionId)> {
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let (trap, mut taken) = (trap.finish(Vec::new(), &mut module.funcs), Vec::new());
    for element in module.elements.iter_mut() {
        if let ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(start)) } = element.kind
            && let ElementItems::Functions(functions) = &mut element.items
        {
            let slots = (start as usize..).zip(functions).filter(|(slot, _)| late.slots.contains(slot));
            taken.extend(slots.map(|(slot, function)| (table, slot, std::mem::replace(function, trap))));
        }
    }
    taken
}

/// Puts zeros in place of the late constants. Returns those, each run with its address.
fn take_constants(module: &mut Module, late: &reach::Late) -> Vec<(usize, Vec<u8>)> {
    let mut runs: Vec<(usize, Vec<u8>)> = Vec::new();
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind else {
            continue;
        };
        for (address, byte) in
            (start as usize..).zip(&mut data.value).filter(|(address, _)| late.bytes.contains(address))
        {
            match runs.last_mut() {
                Some((start, run)) if *start + run.len() == address => run.push(std::mem::take(byte)),
                _ => runs.push((address, vec![std::mem::take(byte)])),
            }
        }
    }
    runs
}

/// What the two parts have in common, in the same order for both.
fn shared(module: &Module, large: &[usize]) -> Vec<ExportItem> {
    let functions = module.imports.iter().filter_map(|import| match import.kind {
        ImportKind::Function(function) => Some(ExportItem::Function(function)),
        _ => None,
    });
    (module.memories.iter().map(|memory| ExportItem::Memory(memory.id())))
        .chain(module.tables.iter().map(|table| ExportItem::Table(table.id())))
        .chain(module.globals.iter().map(|global| ExportItem::Global(global.id())))
        .chain(functions)
        .chain(
            module
                .funcs
                .iter()
                .map(|function| function.id())
                .filter(|id| large.contains(&id.index()))
                .map(ExportItem::Function),
        )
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
            let function = module.funcs.get_mut(id);
            if let FunctionKind::Import(old) = &function.kind {
                module.imports.delete(old.import);
            }
            function.kind = FunctionKind::Import(ImportedFunction {
                import: module.imports.add(FIRST, name, id),
                ty: function.ty(),
            });
        }
        ExportItem::Tag(_) => unreachable!("tags are not shared"),
    }
}
