#include "app/shell/Appearance.h"

#include "app/editor/Icons.h"
#include "core/base/Strings.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>

namespace stonecell {
namespace {

/// Fusion, without those of its icons that are dark whatever the palette.
class PaletteStyle final : public QProxyStyle
{
public:
    PaletteStyle() : QProxyStyle(u"fusion"_s) {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override
    {
        const bool closes = which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton;
        return closes ? icon(u"close"_s) : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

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
    const bool isNative = appearance == Appearance::System && systemStyle != u"fusion";
    const bool wasNative = !dynamic_cast<PaletteStyle *>(QApplication::style());
    if (isNative && !wasNative)
        QApplication::setStyle(systemStyle);
    else if (!isNative && wasNative)
        QApplication::setStyle(new PaletteStyle);

    if (appearance == Appearance::Light)
        QApplication::setPalette(paletteOf(0xf3f3f2, 0xf3f3f2, 0xffffff, 0x1d1d1f, 0x808084, 0x2f6fdf));
    else if (appearance == Appearance::Dark)
        QApplication::setPalette(paletteOf(0x323438, 0x404349, 0x222326, 0xe8e8ea, 0x8c8e93, 0x3d7de8));
    else
        QApplication::setPalette(QPalette());
}

} // namespace stonecell
