function __tessera_offers
    set -l words (commandline -opc)
    set -l begun (commandline -ct)
    $words[1] --complete $words[2..] "$begun" 2>/dev/null
end
complete -c tessera -a '(__tessera_offers)'
