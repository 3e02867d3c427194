# The two functions that Niyam adds to Rego. Niyam does not read this file: it is for running
# the same policy under OPA.
package lib

# at_host holds for a URL, or a bare host, at one of hosts: "example.com" or "*.example.com".
at_host(url, hosts) if {
	form := `^(?:(?i:https?|wss?)://)?([\w.-]+)(?::[0-9]{1,5})?(?:[/?#][^\\\pC\pZ]*)?$`
	name := trim_suffix(lower(regex.find_all_string_submatch_n(form, url, 1)[0][1]), ".")
	some host in hosts
	glob.match(replace(lower(host), "*", "**"), ["."], name)
}

# within holds for an absolute path that is one of folders or lies below one.
within(path, folders) if {
	not ".." in split(path, "/")
	some folder in folders
	startswith(concat("", [path, "/"]), concat("", [trim_suffix(folder, "/"), "/"]))
}
