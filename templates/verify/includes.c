{% for file in surface.files %}
#include "{{ file.display() }}"
{%- endfor %}
