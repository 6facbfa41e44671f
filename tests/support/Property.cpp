#include "tests/support/Property.h"

#include <rapidcheck.h>

namespace stonecell::test {

bool holds(const std::function<QString()> &property)
{
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=300");
    return rc::check([&property] {
        if (const QString fault = property(); !fault.isEmpty())
            RC_FAIL(fault.toStdString());
    });
}

int draw(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

QString drawText()
{
    static const QStringList pieces{"a", "Z", "7", "]",  "[",  "\\", ":", ";",  "(", ")", "<b>", "&",  "\"",
                                    "'", "|", "=", "{{", "}}", "_",  "-", "$$", "#", "é", "表",  "😀", "x y"};
    QString text;
    for (int count = draw(1, 5); count > 0; --count)
        text += drawFrom(pieces);
    return text;
}

} // namespace stonecell::test
