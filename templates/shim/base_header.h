/* {{ BANNER }}; do not edit. What all the shims share. */
{{ base }}
