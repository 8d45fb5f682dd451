{%- let is_tag = name.contains(" ") -%}
{%- match definition -%}
{%- when TypeDef::Opaque -%}
{{ name }};
{%- when TypeDef::Alias(target) -%}
typedef {{ target.ty().declare(name) }};
{%- when TypeDef::Enum(enumerators) -%}
{% if is_tag %}{{ name }}{% else %}typedef enum{% endif %} {
{%- for (enumerator, value) in enumerators %}
  {{ enumerator }} = {{ value }}{% if !loop.last %},{% endif %}{% if is_labelled %}{{ label::constant() }}{% endif %}
{%- endfor %}
}{% if !is_tag %} {{ name }}{% endif %};
{%- when TypeDef::Record(record) -%}
{% if is_tag %}{{ name }}{% else if record.union %}typedef union{% else %}typedef struct{% endif %} {{ "{" }}{{ Fields::new(all, record) }}
} __attribute__((__aligned__({{ record.align }}))){% if !is_tag %} {{ name }}{% endif %};
{%- endmatch -%}
