/* {{ crate::base::marks::BANNER }}; do not edit. A linker reads this in place of CUDA's library. */
{%- for file in files %}
{% if loop.first %}INPUT("{{ file }}"){% else %}INPUT(AS_NEEDED("{{ file }}")){% endif %}
{%- endfor %}
