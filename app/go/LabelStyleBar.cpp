#include "app/go/LabelStyleBar.h"

#include "app/paint/ShapePainter.h"
#include "core/base/Strings.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QMenu>
#include <QToolButton>

namespace stonecell::go {

LabelStyleBar::LabelStyleBar(LabelStyle &style) : m_style(style), m_color(new QToolButton)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    addToggle(u"labelBold"_s, tr("B", "bold"), tr("New labels are bold"), &QFont::setBold, style.isBold);
    addToggle(u"labelItalic"_s, tr("I", "italic"), tr("New labels are italic"), &QFont::setItalic, style.isItalic);

    m_color->setText(tr("Colour"));
    m_color->setToolTip(tr("The colour of new labels"));
    m_color->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_color->setIconSize({12, 12});
    m_color->setPopupMode(QToolButton::InstantPopup);
    m_color->setFocusPolicy(Qt::TabFocus);
    m_color->setMenu(new QMenu(m_color));
    m_color->menu()->addAction(tr("The theme's colour"), this, [this] { setColor({}); });
    m_color->menu()->addAction(tr("Choose…"), this, &LabelStyleBar::chooseColor);
    row->addWidget(m_color);
    row->addStretch();
}

void LabelStyleBar::addToggle(const QString &name, const QString &text, const QString &tip,
                              void (QFont::*emphasise)(bool), bool &flag)
{
    auto *button = new QToolButton;
    QFont font = button->font();
    (font.*emphasise)(true);
    button->setFont(font);
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setFixedWidth(button->sizeHint().height() + 4);
    connect(button, &QToolButton::toggled, this, [&flag](bool isOn) { flag = isOn; });
    layout()->addWidget(button);
}

void LabelStyleBar::chooseColor()
{
    const QColor color =
        QColorDialog::getColor(m_style.color ? toQColor(*m_style.color) : Qt::red, this, tr("Label colour"));
    if (color.isValid())
        setColor(Color::parse(color.name()));
}

void LabelStyleBar::setColor(std::optional<Color> color)
{
    m_style.color = color;
    QPixmap swatch(m_color->iconSize());
    swatch.fill(toQColor(color.value_or(Color())));
    m_color->setIcon(color ? QIcon(swatch) : QIcon());
}

} // namespace stonecell::go

#include "moc_LabelStyleBar.cpp"
