use crate::base::allow::AllowComments;
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::all_rules;
use crate::lisp::skim::{Skimmer, SyntaxContext};

pub static RULE: Rule = Rule {
    name: "unused-allow",
    severity: Severity::Warning,
    summary: "An allow comment names no rule, or has no finding to allow.",
    explanation: "\
        Such a comment is misspelt, misplaced or no longer needed, and may hide a real fault \
        later. One that is needed only by a rule which is turned off is not reported.",
    bad: "
;;; kettle.el
;; loaddefs-gen: allow loads-library
(require 'calendar)
",
    good: "
;;; kettle.el
;; loaddefs-gen: allow loads-library
;;;###autoload
(require 'calendar)
",
};

/// This runs after all other rules, which have marked the comments that they used.
pub fn check(text: &[u8], comments: &AllowComments) -> Vec<Problem> {
    let mut unused: Vec<_> = comments.all().filter(|comment| !comment.is_used()).collect();
    unused.sort_by_key(|comment| comment.offset);
    let (mut skimmer, mut problems) = (Skimmer::new(text), Vec::new());
    for comment in unused {
        let rules: Vec<_> = all_rules().filter(|rule| comment.names(rule.name)).collect();
        // It may be there for what only another command finds.
        let is_for_lint = |rule: &&Rule| rule.commands().contains(&"lint") && **rule != RULE;
        let (message, help) = match rules.first() {
            _ if skimmer.context_at(comment.offset) != SyntaxContext::Comment => continue,
            None => ("this comment names no rule", "check the rule's name"),
            Some(_) if !rules.iter().all(is_for_lint) => continue,
            Some(_) => ("this comment allows nothing here", "remove it"),
        };
        problems.push(Problem::new(&RULE, message).at(comment.offset).help(help));
    }
    problems
}
