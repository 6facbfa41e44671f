#include "app/life/StatePalette.h"

#include "app/life/CellPainter.h"
#include "core/base/Strings.h"

#include <QListWidget>
#include <QPainter>

namespace stonecell::life {
namespace {

class StatePalette final : public QListWidget
{
public:
    StatePalette(LifeDocument &document, CellTools &tools);

private:
    void refresh();
    void fill();

    LifeDocument &m_document;
    CellTools &m_tools;
    Rule m_rule;
    int m_themeSerial = -1;
};

StatePalette::StatePalette(LifeDocument &document, CellTools &tools) : m_document(document), m_tools(tools)
{
    setObjectName(u"states"_s);
    setAccessibleName(Tr::tr("State to draw"));
    setToolTip(Tr::tr("The state to draw. The keys 0 to 9 choose one too."));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) { m_tools.setState(State(row)); });
    connect(&document, &Document::changed, this, &StatePalette::refresh);
    connect(&tools, &CellTools::changed, this, &StatePalette::refresh);
    QMetaObject::invokeMethod(this, &StatePalette::refresh, Qt::QueuedConnection); // once it has a parent to show in
    hide();
}

void StatePalette::refresh()
{
    const QSignalBlocker blocker(this);
    if (m_rule != m_document.pattern().rule || m_themeSerial != m_document.theme().serial)
        fill();
    if (currentRow() != m_tools.state())
        setCurrentRow(m_tools.state());
}

void StatePalette::fill()
{
    constexpr int mostRowsInView = 7;
    m_rule = m_document.pattern().rule;
    m_themeSerial = m_document.theme().serial;
    // The theme may have colours of its own for the states.
    CellPainter painter;
    painter.paint({.rule = m_rule}, Viewport(), m_document.theme());
    clear();
    for (int state = 0; state < m_rule.stateCount(); ++state) {
        QPixmap swatch(32, 32);
        swatch.fill(Qt::gray);
        QPainter(&swatch).fillRect(2, 2, 28, 28, painter.colorOfState(State(state)));
        QIcon icon(swatch);
        icon.addPixmap(swatch, QIcon::Selected);
        addItem(new QListWidgetItem(icon, u"%1  %2"_s.arg(QString::number(state), m_rule.nameOf(State(state)))));
    }
    setFixedHeight(std::min(count(), mostRowsInView) * sizeHintForRow(0) + 2 * frameWidth());
    setVisible(count() > 2);
}

} // namespace

QWidget *makeStatePalette(LifeDocument &document, CellTools &tools)
{
    return new StatePalette(document, tools);
}

} // namespace stonecell::life
