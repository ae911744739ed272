//! The functions that a form installs, to be called later: on hooks and keys, in lists, as advice.

use std::collections::HashSet;

use super::event::Moment;
use super::walk::{Code, Scene, Walker};
use crate::lisp::Value;

/// Hooks that run at every start, for every file, or for every command.
const EVERY_SESSION: [&str; 17] = [
    "after-change-major-mode-hook",
    "after-init-hook",
    "buffer-list-update-hook",
    "change-major-mode-after-body-hook",
    "change-major-mode-hook",
    "emacs-startup-hook",
    "find-file-hook",
    "hack-local-variables-hook",
    "kill-buffer-hook",
    "magic-mode-alist",
    "minibuffer-setup-hook",
    "post-command-hook",
    "post-self-insert-hook",
    "pre-command-hook",
    "prog-mode-hook",
    "window-configuration-change-hook",
    "window-setup-hook",
];

/// The lists that choose a mode or a handler for a file.
pub const MODE_LISTS: [&str; 7] = [
    "auto-mode-alist",
    "file-name-handler-alist",
    "interpreter-mode-alist",
    "magic-fallback-mode-alist",
    "magic-mode-alist",
    "major-mode-remap-alist",
    "major-mode-remap-defaults",
];

/// An entry for one of the lists that choose a mode.
pub struct ModeEntry<'a> {
    pub list: &'a str,
    /// The regular expression or the function that matches a file, if it is a constant.
    pub test: Value<'a>,
    pub mode: &'a str,
}

/// The entries that `form` itself adds.
pub fn mode_entries<'a>(form: Value<'a>) -> Vec<ModeEntry<'a>> {
    let (list, added) = match form.head() {
        Some("add-to-list") => (form.nth(1).quoted_symbol(), form.nth(2)),
        Some("push" | "cl-pushnew") => (form.nth(2).symbol(), form.nth(1)),
        Some("setq" | "setq-default") => (form.nth(1).symbol(), form.nth(2)),
        _ => return Vec::new(),
    };
    let Some(list) = list.filter(|list| MODE_LISTS.contains(list)) else { return Vec::new() };
    let (mut entries, mut pending) = (Vec::new(), vec![added]);
    while let Some(part) = pending.pop() {
        if part.car().is("cons")
            && let Some(mode) = part.nth(2).quoted_symbol()
        {
            entries.push(ModeEntry { list, test: part.nth(1), mode });
        } else if let Some(mode) = part.cdr().symbol() {
            entries.push(ModeEntry { list, test: part.car(), mode });
        } else {
            pending.extend(part.iter().filter(|inner| inner.is_cons()));
        }
    }
    entries
}

impl<'a> Walker<'a, '_> {
    /// Defers each function that `form` installs.
    pub fn installs(&mut self, head: &'a str, form: Value<'a>) {
        let subject = form.nth(1).quoted_symbol();
        let entries = mode_entries(form);
        for entry in &entries {
            self.defer(Code::Named(entry.mode, "list entry"), self.later(None));
            if let Some(test) = entry
                .test
                .symbol()
                .filter(|_| entry.list == "magic-mode-alist" && !form.nth(2).car().is("cons"))
            {
                self.defer(Code::Named(test, "list entry"), self.later(Some(entry.list)));
            }
        }
        match head {
            _ if !entries.is_empty() => {}
            "add-hook" => self.install(form.nth(2), "hook", subject),
            "defalias" | "fset" | "define-obsolete-function-alias" => {
                if let Some(name) = form.nth(2).quoted_symbol() {
                    self.defer(Code::Named(name, "alias"), self.later(None));
                }
            }
            "advice-add" => self.install(form.nth(3), "advice", subject),
            "add-function" => self.install(form.nth(3), "advice", form.nth(2).symbols().last()),
            "global-set-key" | "keymap-global-set" | "local-set-key" | "keymap-local-set" => {
                self.install(form.nth(2), "key", None);
            }
            "define-key" | "keymap-set" | "define-key-after" | "keymap-set-after" => {
                // A keymap that is being built may be the package's own.
                let keymap = form.nth(1).symbol();
                if !keymap.is_some_and(|keymap| self.is_local(keymap)) {
                    self.install(form.nth(3), "key", keymap);
                }
            }
            "run-at-time" | "run-with-timer" | "run-with-idle-timer" => {
                self.install(form.nth(3), "timer", None)
            }
            "put" if form.nth(2).quoted_symbol() == Some("safe-local-variable") => {
                self.install(form.nth(3), "safety test", None);
            }
            "add-to-list" => self.install_own(form.nth(2), "list entry", subject),
            "push" => self.install_own(form.nth(1), "list entry", form.nth(2).symbol()),
            "setq" | "setq-default" | "setopt" => {
                self.install_own(form.nth(2), "setting", form.nth(1).symbol())
            }
            // What Emacs has loaded is listed above. Any other function may install its arguments.
            _ if !self.world.dialect.startup.arities.has(head) => {
                self.install_own(form.cdr(), "call", None)
            }
            _ => {}
        }
    }

    /// Defers the function that the form `function` gives. `holder` is the hook, keymap or function
    /// that it is attached to.
    fn install(&mut self, function: Value<'a>, role: &'static str, holder: Option<&'a str>) {
        if let Some(name) = function.quoted_symbol() {
            self.defer(Code::Named(name, role), self.later(holder));
        } else if let Some(lambda) = function.lambda() {
            self.defer(Code::Lambda(lambda.cdr()), self.later(holder));
        }
    }

    /// Defers each of the package's functions that is quoted anywhere in `data`.
    fn install_own(&mut self, data: Value<'a>, role: &'static str, holder: Option<&'a str>) {
        if holder.is_some_and(|holder| self.is_local(holder)) {
            return;
        }
        let (package, mut scene) = (self.package, self.later(holder));
        let (mut names, mut keys, mut pending) = (Vec::new(), HashSet::new(), vec![data]);
        while let Some(part) = pending.pop() {
            match part.head() {
                _ if part.lambda().is_some() => self.install(part, role, holder),
                Some("quote" | "function" | "`") => {
                    // The first name in a list is a key, by which the rest is looked up.
                    keys.extend(part.nth(1).head());
                    names.extend(part.cdr().symbols());
                }
                _ => pending.extend(part.iter()),
            }
        }
        // What goes with a mode is used in that mode's buffers.
        for mode in names.iter().filter_map(|name| package.mode(name)) {
            self.load_with_main(mode.file, &mut scene);
        }
        for name in names.into_iter().filter(|name| !keys.contains(name)) {
            let is_only_function =
                package.variables(name).next().is_none() && package.library(name).is_none();
            if is_only_function && package.functions(name).next().is_some() {
                self.defer(Code::Named(name, role), scene.clone());
            }
        }
    }

    pub fn advice(&mut self, advised: Value<'a>, parameters: Value<'a>, body: Value<'a>) {
        self.defer(
            Code::Lambda(self.package.heap.cons(parameters, body)),
            Scene { inside: advised.symbol(), ..self.later(advised.symbol()) },
        );
    }

    /// The body of a `defadvice` sees the advised function's parameters, whose names are not known.
    pub fn install_old_advice(&mut self, advised: Value<'a>, code: Value<'a>) {
        self.defer(
            Code::Lambda(code),
            Scene { is_open: true, inside: advised.symbol(), ..self.later(advised.symbol()) },
        );
    }

    /// The scene in which something runs that is attached to `holder`.
    fn later(&self, holder: Option<&'a str>) -> Scene<'a> {
        let mut scene = self.scene.clone();
        let is_sure_to_be_installed =
            matches!(scene.moment, Moment::Startup | Moment::EverySession(_));
        match holder {
            Some(hook) if is_sure_to_be_installed && EVERY_SESSION.contains(&hook) => {
                scene.moment = Moment::EverySession(hook);
            }
            _ if is_sure_to_be_installed => scene.moment = Moment::Later,
            _ => {}
        }
        let Some(holder) = holder else { return scene };
        // Whatever runs it has loaded the library that it belongs to.
        scene.is_open |= !EVERY_SESSION.contains(&holder) && !self.is_preloaded(holder);
        let owner = holder.strip_suffix("-hook").or(holder.strip_suffix("-map")).unwrap_or(holder);
        let package = self.package;
        for site in package.variables(holder).chain(package.possible_functions(owner)) {
            self.load_with_main(site.file, &mut scene);
        }
        scene
    }

    /// Whether `holder` can come into use with no library loaded.
    fn is_preloaded(&self, holder: &str) -> bool {
        matches!(
            holder,
            "text-mode-hook" | "global-map" | "ctl-x-map" | "before-save-hook" | "after-save-hook"
        ) || self.world.built_in_arity(holder).is_some()
    }

    /// The other files of a package are mostly loaded by its main one.
    pub fn load_with_main(&self, file: usize, scene: &mut Scene<'a>) {
        scene.is_open = true;
        scene.load(file);
        if let Some(main) = self.package.main_file(file) {
            scene.load(main);
        }
    }
}
