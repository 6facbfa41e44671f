#include "app/life/StudyPanel.h"

#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "app/life/PopulationPlot.h"
#include "core/io/Files.h"
#include "core/life/Description.h"
#include "core/life/PopulationChart.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>

namespace stonecell::life {

StudyPanel::StudyPanel(LifeView &view, LifeDocument &document)
    : m_document(document),
      m_identify(makePushButton(u"identify"_s, Tr::tr("Identify"), this, [this] { identifyOrCancel(); })),
      m_behaviour(named(makePlainLabel(), u"behaviour"_s))
{
    m_identify->setToolTip(Tr::tr("Find what the pattern does, and take a census of what remains"));
    m_behaviour->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_behaviour->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_behaviour->hide();
    QVBoxLayout *layout =
        columnIn(this, {m_identify, m_behaviour, makeHeading(Tr::tr("Population")), makePopulationPlot(document)});
    const auto saveCsv = [this] {
        savePlot(Tr::tr("CSV table"), u"csv"_s, m_document.populations().csv(m_document.pattern().rule));
    };
    const auto saveSvg = [this] {
        savePlot(Tr::tr("SVG picture"), u"svg"_s, svgOf(m_document.populations(), m_document.pattern().rule));
    };
    layout->addLayout(rowOf({makePushButton(u"saveCsv"_s, Tr::tr("Save CSV…"), this, saveCsv),
                             makePushButton(u"savePlot"_s, Tr::tr("Save SVG…"), this, saveSvg)}));

    layout->addWidget(makeHeading(Tr::tr("Show")));
    const auto addOverlay = [&](bool Overlays::*overlay, const QString &name, const QString &text, const QString &tip) {
        QCheckBox *box = makeCheckBox(name, text);
        box->setToolTip(tip);
        box->setChecked(Overlays().*overlay);
        connect(box, &QCheckBox::toggled, &view, [&view, overlay](bool isShown) { view.setOverlay(overlay, isShown); });
        remember(box, u"life/"_s + name);
        layout->addWidget(box);
        return box;
    };
    QCheckBox *ages = addOverlay(&Overlays::ages, u"showAges"_s, Tr::tr("Colour by age"),
                                 Tr::tr("Ages are counted while the steps are of one generation"));
    // A rule with colours of its own shows states instead.
    document.follow(ages, [this, ages] { ages->setVisible(m_document.pattern().rule.colors().isEmpty()); });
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
