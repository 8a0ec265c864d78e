// Says so if this browser could not run the page's script. It is a script of its own, in syntax that any browser reads.

if (typeof modules === "undefined" || !modules.main) document.getElementById("too-old").removeAttribute("hidden");
