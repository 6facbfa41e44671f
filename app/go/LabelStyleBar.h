#pragma once

#include "core/go/Diagram.h"

#include <QWidget>

class QToolButton;

namespace stonecell::go {

/// Bold, italic and colour buttons, which set the style that it was given.
class LabelStyleBar final : public QWidget
{
    Q_OBJECT

public:
    explicit LabelStyleBar(LabelStyle &style);

private:
    void addToggle(const QString &name, const QString &text, const QString &tip, void (QFont::*emphasise)(bool),
                   bool &flag);
    void chooseColor();
    void setColor(std::optional<Color> color);

    LabelStyle &m_style;
    QToolButton *m_color;
};

} // namespace stonecell::go
