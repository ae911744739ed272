//! What Emacs's special forms, macros and functions do with their arguments.
//!
//! The forms that define a name are in [`definers`](super::definers). Any other form that is not
//! listed here is taken for a plain call. Positions count from the head, which is at 0.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::lisp::Value;

/// How a form treats its arguments.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// The forms from this position on are evaluated in order.
    Body(u8),
    /// The forms from this position on are evaluated, and their errors are caught.
    IgnoreErrors(u8),
    /// No argument is evaluated.
    Declaration,
    Quote,
    Backquote,
    Lambda,
    Interactive,
    CompileTime,
    ConditionCase,

    Let,
    LetInOrder,
    LetFunctions,
    NamedLet,
    /// `(HEAD (PATTERN VALUE) BODY...)`.
    Loop,
    ClLoop,
    /// `(HEAD PATTERN VALUE BODY...)`.
    Destructure,
    /// Pairs of a place and its value.
    Assign,
    Push,

    If,
    IfLet,
    WhenLet,
    When,
    Unless,
    And,
    Or,
    Cond,
    /// `(HEAD VALUE (PATTERN BODY...)...)`.
    Case,
    /// It leaves the code around it, or may do so.
    Exit,
    Guard(Guard),

    Load,
    AfterLoad,
    /// It calls its first argument at once.
    Funcall,
    RunHook,
    /// It compares or removes the functions that it is given, and needs no definition of them.
    Compare,
    ReadVariable,
    SetVariable,
    Put,
    /// It keeps the function at one position for later. `holder` is the position of the hook, keymap
    /// or advised function.
    Install {
        role: Role,
        holder: Option<u8>,
        function: u8,
    },
    /// Pairs of a key and a command.
    Keymap,
    Menu,
    PrefixCommand,
    Advice,
    Method,
    Autoload,
}

/// What a test asks about.
#[derive(Clone, Copy, PartialEq)]
pub enum Guard {
    Function,
    Variable,
    /// Whether a variable is bound and not nil.
    Value,
    Feature,
    /// The system, the version of Emacs or the current buffer.
    Environment,
}

/// What a function is installed as.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Hook,
    Key,
    Advice,
    Timer,
    Alias,
    SafetyTest,
    ModeEntry,
    InputMethod,
    ListEntry,
    Setting,
    Argument,
}

impl Role {
    pub fn noun(self) -> &'static str {
        match self {
            Role::Hook => "hook",
            Role::Key => "key",
            Role::Advice => "advice",
            Role::Timer => "timer",
            Role::Alias => "alias",
            Role::SafetyTest => "safety test",
            Role::InputMethod => "input method",
            Role::ModeEntry | Role::ListEntry => "list entry",
            Role::Setting => "setting",
            Role::Argument => "call",
        }
    }
}

const fn install(role: Role, holder: Option<u8>, function: u8) -> Shape {
    Shape::Install { role, holder, function }
}

#[rustfmt::skip]
static FORMS: &[(Shape, &str)] = &[
    (Shape::Body(1), "catch eval-and-compile pop prog1 prog2 progn save-current-buffer \
        save-excursion save-match-data save-restriction save-window-excursion unwind-protect \
        with-current-buffer with-no-warnings with-silent-modifications with-temp-buffer"),
    (Shape::Body(2), "cl-block cl-eval-when defface eval-when with-suppressed-warnings"),
    (Shape::IgnoreErrors(1), "ignore-errors use-package with-demoted-errors"),
    (Shape::IgnoreErrors(2), "ignore-error"),
    (Shape::Declaration, "declare declare-function provide rx rx-define"),
    (Shape::Quote, "function quote"),
    (Shape::Backquote, "`"),
    (Shape::Lambda, "lambda pcase-lambda"),
    (Shape::Interactive, "interactive"),
    (Shape::CompileTime, "eval-when-compile"),
    (Shape::ConditionCase, "condition-case condition-case-unless-debug"),

    (Shape::Let, "cl-letf cl-symbol-macrolet dlet let pcase-let"),
    (Shape::LetInOrder, "cl-letf* let* letrec pcase-let*"),
    (Shape::LetFunctions, "cl-flet cl-flet* cl-labels cl-macrolet flet labels"),
    (Shape::NamedLet, "named-let"),
    (Shape::Loop, "cl-dolist cl-dotimes dolist dotimes pcase-dolist seq-doseq"),
    (Shape::ClLoop, "cl-loop loop"),
    (Shape::Destructure, "cl-destructuring-bind cl-multiple-value-bind map-let seq-let with-slots"),
    (Shape::Assign, "setf setopt setq setq-default setq-local"),
    (Shape::Push, "cl-pushnew push"),

    (Shape::If, "if static-if"),
    (Shape::IfLet, "if-let if-let*"),
    (Shape::WhenLet, "and-let* when-let when-let* while-let"),
    (Shape::When, "static-when when while"),
    (Shape::Unless, "static-unless unless"),
    (Shape::And, "and"),
    (Shape::Or, "or"),
    (Shape::Cond, "cond"),
    (Shape::Case, "case cl-case cl-ecase cl-etypecase cl-typecase ecase pcase pcase-exhaustive"),
    (Shape::Exit, "cl-assert cl-check-type cl-return cl-return-from error signal throw user-error"),
    (Shape::Guard(Guard::Function), "commandp fboundp functionp symbol-function"),
    (Shape::Guard(Guard::Variable), "boundp"),
    (Shape::Guard(Guard::Value), "bound-and-true-p"),
    (Shape::Guard(Guard::Feature), "featurep"),
    (Shape::Guard(Guard::Environment), "derived-mode-p display-graphic-p display-images-p \
        get-buffer locate-library native-comp-available-p package-installed-p \
        treesit-available-p treesit-ready-p version< version<= version="),

    (Shape::Load, "load load-file load-library require"),
    (Shape::AfterLoad, "eval-after-load with-eval-after-load"),
    (Shape::Funcall, "apply call-interactively funcall funcall-interactively mapatoms mapc mapcan \
        mapcar mapconcat maphash seq-do seq-filter seq-map"),
    (Shape::RunHook, "run-hook-with-args run-hook-with-args-until-failure \
        run-hook-with-args-until-success run-hook-wrapped run-hooks run-mode-hooks"),
    (Shape::Compare, "advice-member-p advice-remove assoc assq cancel-function-timers delete delq \
        eq equal function-put get make-obsolete member memq remove remove-function remove-hook remq"),
    (Shape::ReadVariable, "default-value symbol-value"),
    (Shape::SetVariable, "custom-declare-variable define-abbrev-table make-variable-buffer-local \
        set set-default set-default-toplevel-value"),
    (Shape::Put, "put"),
    (install(Role::Hook, Some(1), 2), "add-hook"),
    (install(Role::Key, Some(1), 3), "define-key define-key-after keymap-set keymap-set-after"),
    (install(Role::Key, None, 2), "global-set-key keymap-global-set keymap-local-set local-set-key"),
    (install(Role::Advice, Some(1), 3), "advice-add"),
    (install(Role::Advice, Some(2), 3), "add-function"),
    (install(Role::Timer, None, 3), "run-at-time run-with-idle-timer run-with-timer"),
    (install(Role::InputMethod, None, 3), "register-input-method"),
    (install(Role::ListEntry, Some(1), 2), "add-to-list add-to-ordered-list"),
    (Shape::Keymap, "define-keymap"),
    (Shape::Menu, "easy-menu-define"),
    (Shape::PrefixCommand, "define-prefix-command"),
    (Shape::Advice, "defadvice define-advice"),
    (Shape::Method, "cl-defmethod defmethod"),
    (Shape::Autoload, "autoload eieio-defclass-autoload"),
];

/// A test of one of these variables is a [`Guard::Environment`].
pub const ENVIRONMENT_VARIABLES: &str = "emacs-major-version emacs-minor-version emacs-version \
    initial-window-system major-mode system-type window-system";

/// The lists that choose a mode or a handler for a file.
pub const MODE_LISTS: &str = "auto-mode-alist file-name-handler-alist interpreter-mode-alist \
    magic-fallback-mode-alist magic-mode-alist major-mode-remap-alist major-mode-remap-defaults";

/// Hooks that run at every start, for every file, or for every command.
pub const EVERY_SESSION_HOOKS: &str = "after-change-major-mode-hook after-init-hook \
    buffer-list-update-hook change-major-mode-after-body-hook change-major-mode-hook \
    emacs-startup-hook find-file-hook hack-local-variables-hook kill-buffer-hook magic-mode-alist \
    minibuffer-setup-hook post-command-hook post-self-insert-hook pre-command-hook prog-mode-hook \
    window-configuration-change-hook window-setup-hook";

/// Other hooks and keymaps that come into use with no library loaded.
pub const PRELOADED_HOLDERS: &str =
    "after-save-hook before-save-hook ctl-x-map global-map text-mode-hook";

/// Whether `name` is in one of the lists above.
pub fn is_in(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

pub fn all() -> impl Iterator<Item = (&'static str, Shape)> {
    FORMS.iter().flat_map(|&(shape, names)| names.split(' ').map(move |name| (name, shape)))
}

/// The forms in `form` that it may evaluate as it would at the top level, such as its branches.
pub fn subforms(form: Value<'_>) -> Vec<Value<'_>> {
    static SHAPES: LazyLock<HashMap<&str, Shape>> = LazyLock::new(|| all().collect());
    let start = match form.head().and_then(|head| SHAPES.get(head)) {
        Some(&(Shape::Body(start) | Shape::IgnoreErrors(start))) => start,
        Some(Shape::If | Shape::When | Shape::Unless | Shape::And | Shape::Or) => 1,
        Some(Shape::Let | Shape::LetInOrder | Shape::IfLet | Shape::WhenLet) => 2,
        Some(Shape::ConditionCase) => return vec![form.nth(2)],
        Some(Shape::Cond) => return form.cdr().iter().flat_map(Value::iter).collect(),
        _ => return Vec::new(),
    };
    form.nthcdr(start.into()).iter().collect()
}

/// Whether `keyword` makes a menu item or a transient's suffix depend on a test.
pub fn is_menu_guard(keyword: &str) -> bool {
    matches!(keyword, ":active" | ":enable" | ":filter" | ":included" | ":visible")
        || keyword.starts_with(":if")
        || keyword.starts_with(":inapt-if")
}
