#include "core/style/Element.h"

namespace stonecell {

const QString *Element::attribute(QStringView name) const
{
    for (const Attribute &candidate : attributes) {
        if (candidate.name == name)
            return &candidate.value;
    }
    return nullptr;
}

} // namespace stonecell
