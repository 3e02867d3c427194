package readonly

const systemctlFlags = `-alq -n= -o= -p= -t= --all --failed --full --lines= --no-legend --no-pager --output= --plain --property= --quiet
	--reverse --state= --system --type= --user --value`

var systemPrograms = map[string]program{
	// The machine and its users.
	"uname":       {inert: true, flags: "-aimnoprsv --all --kernel-release --machine"},
	"arch":        {rule: noOperands}, // on macOS it runs its operand
	"nproc":       {inert: true, flags: "--all"},
	"uptime":      {inert: true, flags: "-ps --pretty --since"},
	"whoami":      {inert: true},
	"id":          {inert: true, flags: "-gGnruZ"},
	"groups":      {inert: true},
	"users":       {inert: true},
	"who":         {inert: true, flags: "-abdHlmqrsTu"},
	"w":           {inert: true, flags: "-fhisu"},
	"last":        {flags: "-#aFiRwx -n="},
	"printenv":    {inert: true, flags: "-0"},
	"cal":         {inert: true, flags: "-13jmy"},
	"sleep":       {inert: true},
	"getconf":     {flags: "-a"},
	"locale":      {flags: "-a"},
	"lsb_release": {flags: "-acdirs"},
	"env":         {flags: "-0", rule: noOperands},
	"hostname":    {flags: "-dfiIs --fqdn --short", rule: noOperands},
	"date":        {flags: "-Ru -d= -r= -I? --date= --iso-8601? --reference= --rfc-3339= --rfc-email --utc", rule: operandsLike(`\+.*`)},
	"getent":      exactly(` (passwd|group)( NAME)*`),
	"crontab":     exactly(`( -u NAME)? -l`),
	"sysctl":      {flags: "-aenN --all --values", rule: operandsLike(`[\w./-]+`)},
	"dpkg":        exactly(` (-[lLsS]|--list|--listfiles|--status|--search|--get-selections|--print-architecture)( NAME)*`),

	// Hardware, memory and disks.
	"lscpu":      {flags: "-J -e? -p? --json"},
	"lsmem":      {flags: "-abJ"},
	"lsmod":      {rule: noOperands},
	"lspci":      {flags: "-Dkmntv -d= -s="},
	"lsusb":      {flags: "-tv -d= -s="},
	"nvidia-smi": exactly(`( -[Lq]| --query-(gpu|compute-apps)=[\w.,]+| --format=[a-z,]+)*`),
	"free":       {inert: true, flags: "-bghklmtw -c= -s= --giga --human --mega --si --total --wide"},
	"vmstat":     {flags: "-adDmnstw -S="},
	"iostat":     {flags: "-cdhkmNtxyz -p"},
	"mpstat":     {flags: "-Au -P="},
	"df":         {inert: true, flags: "-ahHiklmPT -B= -t= -x= --all --block-size= --exclude-type= --human-readable --inodes --local --output? --print-type --total --type="},
	"lsblk":      {flags: "-abdDfiJlmnOpPrsSt -e= -I= -o= -x= --all --bytes --fs --json --list --nodeps --noheadings --output= --paths"},
	"findmnt":    {flags: "-AbDJlmnrRs -M= -o= -S= -t= -T= --df --fstab --json --list --mountpoint= --noheadings --output= --real --source= --target= --types="},
	"mountpoint": {flags: "-dqx"},
	"blkid":      {flags: "-L= -o= -s= -t= -U="},
	"mount":      {flags: "-l -t=", rule: noOperands},
	"swapon":     {flags: "-s --bytes --noheadings --show? --summary", rule: noOperands},
	"fdisk":      exactly(` (-l|--list)( NAME)*`),
	"smartctl":   exactly(`( -[aAHix])+ NAME| --scan`),
	"zpool":      exactly(` (status|list)( -[vx])?( NAME)*`),

	// Processes, and this machine's side of the network. A host's name as an operand would be looked up.
	"ps":       {inert: true, flags: "-aAcdefFHjlLmMrTwxyZ -C= -g= -G= -o= -O= -p= -t= -u= -U= --forest --format= --no-headers --no-heading --pid= --ppid= --sort= --user="},
	"pgrep":    {flags: "-acfilnovx -d= -g= -P= -u= -U= --count --exact --full --list-full --list-name"},
	"pidof":    {flags: "-sx"},
	"pstree":   {flags: "-aAcghlnpsTu"},
	"top":      {flags: "-1bcHi -d= -n= -o= -p= -u= -w?", rule: needs("-b")},
	"lsof":     exactly(`( -[alnPtUw]+| -[alnPt]*i ?[46]?(TCP|UDP|tcp|udp)?(:[0-9]+)?| -sTCP:[A-Z]+| -[cpu] ?[\w,]+| \+L1| \+[dD] NAME| [/.~][^ ]*)*`),
	"ss":       {flags: "-46aeHilmnopstuwx --all --listening --numeric --processes --summary --tcp --udp", rule: operandsLike(`state|listening|established|time-wait|([sd]port ?)?(= ?)?(:[0-9]+)?`)},
	"netstat":  {flags: "-46aeilnoprstuwWx", rule: noOperands},
	"ifconfig": exactly(`( -a| \w+)?`),
	"ip":       exactly(`( -(4|6|br|brief|c|d|j|o|s))* ((a|addr|address|l|link|n|neigh|r|route|rule)( (show|list)( NAME)*)?|route get [0-9a-f.:]+)`),

	// Services and logs.
	"systemctl": {flags: systemctlFlags + " --version", subcommands: map[string]program{
		"|status|show|cat|is-active|is-enabled|is-failed|is-system-running|get-default":   {flags: systemctlFlags},
		"list-units|list-unit-files|list-timers|list-sockets|list-jobs|list-dependencies": {flags: systemctlFlags},
	}},
	"journalctl": {flags: `-#aefklqrx -b? -n? -g= -o= -p= -S= -t= -u= -U= --all --boot? --catalog --disk-usage --dmesg --follow --grep=
		--identifier= --lines? --list-boots --no-hostname --no-pager --output= --pager-end --priority= --quiet --reverse --since= --system
		--unit= --until= --user --user-unit= --utc`},
	"dmesg":       {flags: "-HkLPrtTux -f= -l= --ctime --human --kernel --level= --nopager --since= --until=", rule: noOperands},
	"timedatectl": exactly(`( status| show| list-timezones)?`),
	"hostnamectl": exactly(`( status)?`),
	"loginctl":    exactly(`( list-sessions| list-users)?`),
}
