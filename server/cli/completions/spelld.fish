# Fish completion for spelld.

complete -c spelld -s h -l help -d 'Print help'
complete -c spelld -l log -x -a 'off error warning info debug' -d 'Say what spelld does and why'

set -l first -c spelld -f -n __fish_use_subcommand
complete $first -a check -d 'Report mistakes'
complete $first -a fix -d 'Apply the safe fixes'
complete $first -a plan -d 'Print one line for each distinct mistake'
complete $first -a recover -d 'Finish or undo an interrupted change'
complete $first -a explain -d 'Say why a word is or is not reported'
complete $first -a words -d 'Edit the word list'
complete $first -a migrate -d 'Convert the settings of other checkers'
complete $first -l stdio -d 'Serve LSP on standard input and output'
complete $first -l version -d 'Print the version'

set -l printing -c spelld -n '__fish_seen_subcommand_from check fix'
complete $printing -l format -x -a 'rich brief json sarif github gitlab' -d 'How to print findings'
complete $printing -l fail-on -x -a 'error warning information hint' -d 'The least severity that fails'
complete $printing -l color -x -a 'auto always never' -d 'When to use color'

set -l shared -c spelld -n '__fish_seen_subcommand_from check fix plan'
complete $shared -l quiet -s q -d 'Print no progress bar and no summary'
complete $shared -l diff -f -d 'Only lines new since the merge base' \
    -a '(git for-each-ref --format="%(refname:short)" 2>/dev/null)'
complete $shared -l baseline -r -d 'Hide the findings listed in a file'
complete $shared -l no-baseline -d 'Ignore the baseline of the project'
complete $shared -l no-project -d 'Judge each file alone'
complete $shared -l force-exclude -d 'Skip excluded files even when they are named'
complete $shared -l rule -x -d 'Only these rules'
complete $shared -l context -x -a 'comment prose string identifier path' -d 'Only these kinds of place'
complete $shared -l confidence -x -a 'certain likely possible' -d 'Only these confidences'
complete -c spelld -n '__fish_seen_subcommand_from check fix plan explain' \
    -l level -x -a 'default strict' -d 'Override the configured level'

set -l check -c spelld -n '__fish_seen_subcommand_from check'
complete $check -l staged -d 'Only what is about to be committed'
complete $check -l stdin-filename -r -d 'Check standard input as if saved at this path'
complete $check -l write-baseline -r -d 'Record all findings in a file'

set -l fix -c spelld -n '__fish_seen_subcommand_from fix'
complete $fix -l dry-run -d 'Print a patch and change nothing'
complete $fix -l plan -r -d 'Apply a file from spelld plan'
complete $fix -l strings -d 'Fix string literals too'
complete $fix -l interactive -s i -d 'Ask about the other findings'

set -l recover -c spelld -n '__fish_seen_subcommand_from recover'
complete $recover -l finish -d 'Make the rest of the change'
complete $recover -l undo -d 'Put every file back'

set -l words -c spelld -f -n '__fish_seen_subcommand_from words; and not __fish_seen_subcommand_from add prune'
complete $words -a add -d 'Accept words'
complete $words -a prune -d 'Remove the entries that nothing needs'
complete -c spelld -f -n '__fish_seen_subcommand_from add' -l user -d 'Add to your own list'
complete -c spelld -f -n '__fish_seen_subcommand_from prune migrate' -l dry-run -d 'Change nothing'
