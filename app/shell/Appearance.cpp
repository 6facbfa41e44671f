#include "app/shell/Appearance.h"

#include "core/text/Strings.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QStyle>

namespace stonecell {
namespace {

const QStringList &storedNames()
{
    static const QStringList names{u"system"_s, u"light"_s, u"dark"_s};
    return names;
}

QPalette paletteOf(QColor window, QColor button, QColor base, QColor text, QColor faintText, QColor accent)
{
    QPalette palette(button, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faintText);
    }
    for (const QPalette::ColorRole role : {QPalette::Base, QPalette::ToolTipBase})
        palette.setColor(role, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, faintText);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

} // namespace

Appearance savedAppearance()
{
    return Appearance(std::max<qsizetype>(0, storedNames().indexOf(QSettings().value("appearance").toString())));
}

void setAppearance(Appearance appearance)
{
    if (appearance != savedAppearance())
        QSettings().setValue("appearance", storedNames()[int(appearance)]);

    // Native styles ignore the palette in places; Fusion never does.
    static const QString systemStyle = QApplication::style()->name();
    const QString style = appearance == Appearance::System ? systemStyle : u"fusion"_s;
    if (QApplication::style()->name() != style)
        QApplication::setStyle(style);

    if (appearance == Appearance::Light)
        QApplication::setPalette(paletteOf(0xf3f3f2, 0xf3f3f2, 0xffffff, 0x1d1d1f, 0x808084, 0x2f6fdf));
    else if (appearance == Appearance::Dark)
        QApplication::setPalette(paletteOf(0x323438, 0x404349, 0x222326, 0xe8e8ea, 0x8c8e93, 0x3d7de8));
    else
        QApplication::setPalette(QPalette());
}

} // namespace stonecell
