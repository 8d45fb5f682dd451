/* {{ BANNER }}; do not edit. */
{{ base }}
{%- if let Some(hip) = hip %}

{{ hip }}
{%- endif %}

#include "{{ header.display() }}"

{{ definitions }}
