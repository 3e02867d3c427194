package readonly

var (
	grep = program{inert: true, flags: `-#abcEFGhHiIlLnoPqrRsTUvwxzZ -A= -B= -C= -e= -f= -m= --after-context= --before-context= --binary-files=
		--color? --colour? --context= --count --exclude= --exclude-dir= --extended-regexp --files-with-matches --files-without-match
		--fixed-strings --ignore-case --include= --invert-match --line-buffered --line-number --line-regexp --max-count= --no-filename
		--no-messages --null --only-matching --perl-regexp --quiet --recursive --regexp= --text --with-filename --word-regexp`}
	awk = program{flags: "-F= -v=", rule: checkAwk}
)

var textPrograms = map[string]program{
	"cat":     {inert: true, flags: "-AbeEnstTuv --number --show-all"},
	"head":    {inert: true, flags: "-#qvz -c= -n= --bytes= --lines= --quiet"},
	"tail":    {inert: true, flags: "-#fFqvz -c= -n= --bytes= --follow? --lines= --quiet"},
	"wc":      {inert: true, flags: "-clLmw --bytes --chars --lines --max-line-length --words"},
	"cut":     {inert: true, flags: "-nsz -b= -c= -d= -f= --characters= --complement --delimiter= --fields= --output-delimiter="},
	"tr":      {inert: true, flags: "-cCdst --complement --delete --squeeze-repeats"},
	"nl":      {inert: true, flags: "-b= -i= -n= -s= -v= -w="},
	"tac":     {inert: true, flags: "-br -s="},
	"rev":     {inert: true},
	"paste":   {inert: true, flags: "-sz -d= --delimiters= --serial"},
	"join":    {inert: true, flags: "-i -1= -2= -a= -e= -j= -o= -t= -v="},
	"comm":    {inert: true, flags: "-123z"},
	"cmp":     {inert: true, flags: "-bls -i= -n= --quiet --silent"},
	"column":  {inert: true, flags: "-entx -c= -o= -s="},
	"fold":    {inert: true, flags: "-#bs -w= --spaces --width="},
	"fmt":     {inert: true, flags: "-#su -w="},
	"expand":  {inert: true, flags: "-i -t="},
	"od":      {inert: true, flags: "-abcdfilosvx -A= -j= -N= -t= -w?"},
	"hexdump": {inert: true, flags: "-bcCdovx -e= -n= -s="},
	"strings": {flags: "-#af -e= -n= -t=", rule: operandsLike(`[^@].*`)}, // @FILE holds more arguments
	"seq":     {inert: true, flags: "-#w -f= -s="},
	"echo":    {inert: true, flags: "-eEn"},
	"grep":    grep, "egrep": grep, "fgrep": grep,

	"rg": {flags: `-0acFHiIlnNoPqsSuUvwx -A= -B= -C= -e= -g= -m= -M= -t= -T= --after-context= --before-context= --case-sensitive --color=
		--column --context= --count --files --files-with-matches --files-without-match --fixed-strings --glob= --heading --hidden --iglob=
		--ignore-case --invert-match --json --line-number --max-columns= --max-count= --max-depth= --multiline --no-filename --no-heading
		--no-ignore --only-matching --regexp= --smart-case --sort= --stats --type= --type-list --type-not= --word-regexp`},
	"diff": {flags: `-abBcdEiNpqrstuwyZ -C= -I= -U= -W= -x= --brief --color? --exclude= --ignore-all-space --ignore-case --new-file
		--recursive --side-by-side --strip-trailing-cr --suppress-common-lines --unified?`},
	"sort": {flags: `-bcCdfghiMmnrRsuVz -k= -t= --field-separator= --general-numeric-sort --human-numeric-sort --ignore-case --key=
		--numeric-sort --reverse --stable --unique --version-sort`},
	"uniq":   {flags: "-cdDiuz -f= -s= -w= --all-repeated? --count --ignore-case --repeated --unique", rule: oneOperandAtMost},
	"base64": {flags: "-d -w= --decode --wrap=", rule: oneOperandAtMost},
	"zcat":   {flags: "-f"},
	// xxd reads one letter of a flag, and writes to its second operand.
	"xxd": exactly(`( -[abeipu]| -[cgls] ?[0-9][0-9a-fx]*)*( NAME)?`),

	"printf": {rule: checkPrintf},
	"sed":    {flags: "-Enrsuz -e= --expression= --null-data --quiet --regexp-extended --silent", rule: checkSed},
	"jq": {flags: `-aCceMjnrRsS --arg= --argjson= --compact-output --exit-status --indent= --null-input --raw-input --raw-output
		--slurp --sort-keys --tab`, rule: checkJq},
	"awk": awk, "gawk": awk, "mawk": awk,
}
