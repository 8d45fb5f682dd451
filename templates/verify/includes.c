{% for file in surface.files %}
#include <{{ file.file_name().unwrap_or_default().display() }}>
{%- endfor %}
