# Completion for nearside. The words come from its --help, so they are always those of the installed version.
_nearside() {
    local program=${1/#\~\//$HOME/} word=$2 previous=$3 commands command='' words=''
    commands=$("$program" --help | sed -n '/^Subcommands:/,$s/^  \([a-z]\+\) .*/\1/p')
    ((COMP_CWORD == 1)) || command=$(grep -Fx -e "${COMP_WORDS[1]}" <<<"$commands")

    if [[ $word == -* ]]; then
        words=$("$program" ${command:+"$command"} --help | sed -n 's/^  \(-h,\)\?\(--[a-z-]\+\).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        words=$commands
    elif [[ $previous == --paper ]]; then
        words=$("$program" export --help | sed -n '/^  --paper/{s/.*one of://;s/,//gp}')
    elif [[ $previous == --direction ]]; then
        words=$("$program" layout --help | sed -n '/^  --direction/{s/.*One of://;s/;.*//;s/,//gp}')
    elif [[ $previous == solid ]]; then
        words=$("$program" solid --help | sed -n '/^  SOLID/{s/.*one of://;s/,//gp}')
    fi
    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$word"
        [[ -z $words ]] || compgen -f -- "$word"
    )
}
complete -o default -o filenames -F _nearside nearside
