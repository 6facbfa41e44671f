#include "app/go/LabelField.h"

#include "core/base/Strings.h"

#include <QKeyEvent>

namespace stonecell::go {

LabelField::LabelField(QWidget *board) : QLineEdit(board)
{
    constexpr int longestLabel = 8; // More could not be read in the space of one point.
    setObjectName(u"labelText"_s);
    setAccessibleName(tr("Label"));
    setAlignment(Qt::AlignCenter);
    setMaxLength(longestLabel);
    hide();
    connect(this, &QLineEdit::editingFinished, this, [this] { end(true); });
}

void LabelField::open(QPoint point, QPoint centre, const QString &label)
{
    m_point = point;
    QRect box(0, 0, 8 * fontMetrics().averageCharWidth(), sizeHint().height());
    box.moveCenter(centre);
    box.moveLeft(std::clamp(box.left(), 0, std::max(0, parentWidget()->width() - box.width())));
    setGeometry(box);
    setText(label);
    selectAll();
    show();
    setFocus();
}

void LabelField::end(bool isAccepted)
{
    const std::optional<QPoint> point = std::exchange(m_point, {});
    if (!point)
        return;
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
    if (isAccepted && isModified())
        emit written(*point, text().simplified());
}

/// Escape and Return mean something to the board too, and must not reach it.
bool LabelField::event(QEvent *event)
{
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (!key || (key->key() != Qt::Key_Escape && key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return QLineEdit::event(event);
    if (event->type() == QEvent::KeyPress)
        end(key->key() != Qt::Key_Escape);
    event->accept();
    return true;
}

} // namespace stonecell::go

#include "moc_LabelField.cpp"
