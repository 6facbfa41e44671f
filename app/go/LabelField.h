#pragma once

#include <QLineEdit>

namespace stonecell::go {

/// The small field in which a label is typed, over its point.
class LabelField final : public QLineEdit
{
    Q_OBJECT

public:
    explicit LabelField(QWidget *board);

    void open(QPoint point, QPoint centre, const QString &label);
    /// Does nothing if it is not open.
    void end(bool isAccepted);
    bool isOpen() const { return m_point.has_value(); }

signals:
    void written(QPoint point, const QString &label);

protected:
    bool event(QEvent *event) override;

private:
    std::optional<QPoint> m_point;
};

} // namespace stonecell::go
