#include "app/life/StudyPanel.h"

#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "core/io/Files.h"
#include "core/life/Description.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace stonecell::life {
namespace {

/// The population over the generations that have been run.
class PopulationPlot final : public QWidget
{
public:
    explicit PopulationPlot(const LifeDocument &document);

    QSize minimumSizeHint() const override { return {100, 7 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Populations &m_populations;
    QTimer m_repaint; ///< It need not keep up with every frame.
};

PopulationPlot::PopulationPlot(const LifeDocument &document) : m_populations(document.populations())
{
    setAccessibleName(Tr::tr("Population plot"));
    m_repaint.setSingleShot(true);
    m_repaint.setInterval(100);
    connect(&m_repaint, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&document, &LifeDocument::frameChanged, this, [this] {
        if (!m_repaint.isActive())
            m_repaint.start();
    });
}

void PopulationPlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    const QRect inside = rect().adjusted(6, 3, -6, -3);
    const QList<Populations::Sample> &samples = m_populations.samples();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (samples.size() < 2) {
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("Run the pattern to see its population here."));
        return;
    }
    painter.drawText(inside, Qt::AlignTop | Qt::AlignLeft,
                     (m_populations.hasGaps() ? Tr::tr("Highest counted %1") : Tr::tr("Peak %1"))
                         .arg(toReadable(m_populations.peak())));
    painter.drawText(inside, Qt::AlignBottom | Qt::AlignLeft, toReadable(samples.first().generation));
    painter.drawText(inside, Qt::AlignBottom | Qt::AlignRight, toReadable(samples.last().generation));

    const QRectF plot = inside.adjusted(0, fontMetrics().height() + 2, 0, -fontMetrics().height() - 2);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Highlight), 0));
    const QTransform toPlot(plot.width(), 0, 0, plot.height(), plot.left(), plot.top());
    painter.setBrush(palette().highlight());
    for (const QList<QPointF> &curve : m_populations.curves(int(plot.width()))) {
        if (curve.size() == 1)
            painter.drawEllipse(toPlot.map(curve.first()), 1, 1);
        else
            painter.drawPolyline(toPlot.map(QPolygonF(curve)));
    }
}

} // namespace

StudyPanel::StudyPanel(LifeView &view, LifeDocument &document)
    : m_document(document),
      m_identify(makePushButton(u"identify"_s, Tr::tr("Identify"), this, [this] { identifyOrCancel(); })),
      m_behaviour(makePlainLabel())
{
    m_identify->setToolTip(Tr::tr("Find what the pattern does, and take a census of what remains"));
    m_behaviour->setObjectName(u"behaviour"_s);
    m_behaviour->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_behaviour->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_behaviour->hide();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_identify);
    layout->addWidget(m_behaviour);

    layout->addWidget(makeHeading(Tr::tr("Population")));
    layout->addWidget(new PopulationPlot(document));
    const Populations &populations = document.populations();
    layout->addLayout(rowOf({makePushButton(u"saveCsv"_s, Tr::tr("Save CSV…"), this,
                                            [&] { savePlot(Tr::tr("CSV table"), u"csv"_s, populations.csv()); }),
                             makePushButton(u"savePlot"_s, Tr::tr("Save SVG…"), this,
                                            [&] { savePlot(Tr::tr("SVG picture"), u"svg"_s, populations.svg()); })}));

    layout->addWidget(makeHeading(Tr::tr("Show")));
    const auto addOverlay = [&](bool Overlays::*overlay, const QString &name, const QString &text, const QString &tip) {
        QCheckBox *box = makeCheckBox(name, text);
        box->setToolTip(tip);
        box->setChecked(Overlays().*overlay);
        connect(box, &QCheckBox::toggled, &view, [&view, overlay](bool isShown) { view.setOverlay(overlay, isShown); });
        remember(box, u"life/"_s + name);
        layout->addWidget(box);
    };
    addOverlay(&Overlays::ages, u"showAges"_s, Tr::tr("Colour by age"),
               Tr::tr("Ages are counted while the steps are of one generation"));
    addOverlay(&Overlays::neighbours, u"showNeighbours"_s, Tr::tr("Neighbour counts"), {});
    addOverlay(&Overlays::fates, u"showFates"_s, Tr::tr("Births, survivals and deaths"),
               Tr::tr("A green ring for a coming birth, a dot for survival, and orange for death"));

    layout->addWidget(makeHeading(Tr::tr("Copy as a text grid")));
    layout->addLayout(rowOf(
        {makePushButton(u"copyCells"_s, Tr::tr("Cells"), this, [this] { copyGrid(Outlook::Aspect::Cells); }),
         makePushButton(u"copyCounts"_s, Tr::tr("Counts"), this, [this] { copyGrid(Outlook::Aspect::Neighbours); }),
         makePushButton(u"copyFates"_s, Tr::tr("Fates"), this, [this] { copyGrid(Outlook::Aspect::Fates); })}));
    layout->addStretch();

    connect(&document, &LifeDocument::frameChanged, this, &StudyPanel::forgetIfChanged);
}

void StudyPanel::identifyOrCancel()
{
    if (m_search.isBusy()) {
        m_search.hurry();
        return;
    }
    m_identified = m_document.shownPattern();
    m_identifiedArea = m_document.selection();
    m_identifiedRun = m_document.isRunning() ? std::optional(m_document.undoStack().index()) : std::nullopt;
    const Pattern pattern = m_identifiedArea ? m_identified.within(*m_identifiedArea) : m_identified;
    if (pattern.cells.isEmpty()) {
        m_behaviour->hide();
        emit m_document.message(m_document.selection() ? Tr::tr("The selection has no live cells")
                                                       : Tr::tr("There are no live cells"));
        return;
    }
    const QString subject = m_identifiedRun
                                ? Tr::tr("The selection at generation %1: ").arg(toReadable(pattern.generation))
                                : Tr::tr("The selection: ");
    m_behaviour->setText(m_identifiedArea ? subject : QString());
    m_behaviour->hide();
    m_identify->setText(Tr::tr("Cancel the search"));
    m_search.run([pattern](const Job &job) { return identify(pattern, {.takesCensus = true}, job); },
                 [this](const Behaviour &behaviour) { showBehaviour(behaviour); });
}

void StudyPanel::showBehaviour(const Behaviour &behaviour)
{
    QStringList lines{m_behaviour->text() + inWords(behaviour) + u'.'};
    if (behaviour.shift != Point())
        lines.append(Tr::tr("Each period moves it by (%1, %2).").arg(behaviour.shift.x).arg(behaviour.shift.y));
    if (!behaviour.apgcode.isEmpty())
        lines.append(fontMetrics().elidedText(behaviour.apgcode, Qt::ElideRight, m_identify->width()));
    // A lone object has been named already.
    constexpr qsizetype mostKinds = 12;
    const QList<Tally> &census = behaviour.census;
    if (census.size() > 1 || (census.size() == 1 && (census.first().count > 1 || !behaviour.repeats()))) {
        lines.append(Tr::tr("Census:"));
        for (const auto &[name, apgcode, count] : census.mid(0, mostKinds))
            lines.append(fontMetrics().elidedText(u"%1 × %2  %3"_s.arg(QString::number(count), name, apgcode),
                                                  Qt::ElideRight, m_identify->width()));
        if (census.size() > mostKinds)
            lines.append(Tr::tr("and %1 more kinds, which info --identify lists").arg(census.size() - mostKinds));
    }
    m_behaviour->setText(lines.join(u'\n'));
    m_behaviour->setToolTip(behaviour.apgcode.isEmpty() ? QString() : Tr::tr("Edit ▸ Copy as has the whole apgcode"));
    m_behaviour->show();
    m_identify->setText(Tr::tr("Identify"));
    forgetIfChanged();
}

void StudyPanel::forgetIfChanged()
{
    if (m_behaviour->isHidden())
        return;
    const Pattern now = m_document.shownPattern();
    const bool isSameRun = m_document.isRunning() && m_document.undoStack().index() == m_identifiedRun;
    const bool hasSameCells =
        isSameRun || (now.generation == m_identified.generation && now.cells == m_identified.cells);
    if (!hasSameCells || now.ruleText() != m_identified.ruleText() || m_document.selection() != m_identifiedArea)
        m_behaviour->hide();
}

void StudyPanel::savePlot(const QString &title, const QString &extension, const QByteArray &bytes)
{
    const QString name = Tr::tr("%1 population").arg(m_document.baseName()) + u'.' + extension;
    const QString path = askSavePath(this, Tr::tr("Save the population"), name, title, {extension});
    if (path.isEmpty())
        return;
    if (const Result<void> written = writeFile(path, bytes))
        emit m_document.message(Tr::tr("Saved %1").arg(path));
    else
        showError(this, Tr::tr("The population was not saved."), written.error().asError(path));
}

void StudyPanel::copyGrid(Outlook::Aspect aspect)
{
    constexpr int longestSide = 2000;
    const Pattern pattern = m_document.shownPattern();
    const BigRect area = m_document.selection().value_or(pattern.onGrid(pattern.cells.bounds().grownBy(1)));
    if (area.longerSide() > longestSide) {
        emit m_document.message(Tr::tr("A text grid is at most %L1 cells a side; select a part").arg(longestSide));
        return;
    }
    QGuiApplication::clipboard()->setText(Outlook(pattern, area).text(aspect));
    emit m_document.message(
        Tr::tr("Copied a grid of %1 by %2").arg(toReadable(area.width()), toReadable(area.height())));
}

} // namespace stonecell::life
