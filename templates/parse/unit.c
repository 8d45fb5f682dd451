{% for side in sides %}
{{ side.before }}
{% endfor %}
#include <{{ include }}>
{{ after }}
enum { {% for part in version %}hipshim_version_{{ loop.index }} = ({{ part }}), {% endfor %}};
