#include "app/backgammon/MatchPanel.h"

#include "app/backgammon/AnalysisPanel.h"
#include "app/editor/Widgets.h"
#include "core/base/Lists.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace stonecell::backgammon {
namespace {

QStringList namesIn(const Diagram &diagram)
{
    return {shownName(diagram, Bottom), shownName(diagram, Top)};
}

/// Both dice are rolled or neither is, and a roll ends any offer.
void setDie(Position &position, int which, int spots)
{
    position.dice[which] = spots;
    position.dice[1 - which] = spots == 0 ? 0 : std::max(1, position.dice[1 - which]);
    if (spots > 0)
        position.offer = Offer::None;
}

} // namespace

MatchPanel::MatchPanel(BackgammonDocument &document) : m_document(document), m_form(new QFormLayout(this))
{
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setVerticalSpacing(4);
    m_form->addRow(new AnalysisPanel(document));
    addTurnRows();
    addCubeRows();
    addScoreRows();
    addWordRows();
}

void MatchPanel::addTurnRows()
{
    m_form->addRow(makeHeading(Tr::tr("Turn")));
    m_form->addRow(Tr::tr("On roll"), makeChoice({u"onRoll"_s, Tr::tr("Change turn"),
                                                  [](const Diagram &one) { return int(one.position.onRoll); },
                                                  [](Diagram &one, int index) { one.position.onRoll = Player(index); }},
                                                 namesIn));
    QList<QWidget *> dice;
    for (const int which : {0, 1}) {
        dice.append(
            makeChoice({u"die%1"_s.arg(which + 1), Tr::tr("Change dice"),
                        [which](const Diagram &one) { return one.position.dice[which]; },
                        [which](Diagram &one, int spots) { setDie(one.position, which, spots); }},
                       [](const Diagram &) { return QStringList{Tr::tr("None")} + u"1 2 3 4 5 6"_s.split(u' '); }));
        dice.last()->setAccessibleName(which == 0 ? Tr::tr("First die") : Tr::tr("Second die"));
    }
    m_form->addRow(Tr::tr("Dice"), rowOf(dice));
}

void MatchPanel::addCubeRows()
{
    const auto values = [](const Diagram &diagram) {
        QStringList items;
        for (int log = 0; log <= std::max(diagram.position.mostCubeLog, diagram.position.cubeLog); ++log)
            items.append(QString::number(1 << log));
        return items;
    };
    const auto offers = [](const Diagram &) {
        return QStringList{Tr::tr("Nothing"), Tr::tr("Double"), Tr::tr("Beaver"), Tr::tr("Raccoon")};
    };
    const auto offerOf = [](const Diagram &one) { return int(one.position.offer); };
    const auto setOffer = [](Diagram &one, int index) {
        one.position.offer = Offer(index);
        if (index > 0)
            one.position.dice = {};
    };
    const QString undoText = Tr::tr("Change cube");
    m_form->addRow(makeHeading(Tr::tr("Cube")));
    m_form->addRow(Tr::tr("Value"),
                   makeChoice({u"cubeValue"_s, undoText, [](const Diagram &one) { return one.position.cubeLog; },
                               [](Diagram &one, int log) { one.position.cubeLog = log; }},
                              values));
    m_form->addRow(
        Tr::tr("Owner"),
        makeChoice({u"cubeOwner"_s, undoText,
                    [](const Diagram &one) { return one.position.cubeOwner ? 1 + *one.position.cubeOwner : 0; },
                    [](Diagram &one, int index) {
                        one.position.cubeOwner = index > 0 ? std::optional(Player(index - 1)) : std::nullopt;
                    }},
                   [](const Diagram &one) { return QStringList{Tr::tr("Centred")} + namesIn(one); }));
    m_form->addRow(Tr::tr("Pending"), makeChoice({u"offer"_s, undoText, offerOf, setOffer}, offers));
}

void MatchPanel::addScoreRows()
{
    QSpinBox *length = makeNumber({u"matchLength"_s, Tr::tr("Change match length"),
                                   [](const Diagram &one) { return one.position.matchLength; },
                                   [](Diagram &one, int points) { one.position.setMatchLength(points); }});
    length->setSpecialValueText(Tr::tr("Money game"));
    m_form->addRow(makeHeading(Tr::tr("Match")));
    m_form->addRow(Tr::tr("Length"), length);
    for (const Player player : players) {
        const QString title = Tr::tr("Score of %1").arg(shownName(Diagram(), player));
        QSpinBox *score = makeNumber({u"score%1"_s.arg(player), title,
                                      [player](const Diagram &one) { return one.position.scores[player]; },
                                      [player](Diagram &one, int points) { one.position.scores[player] = points; }});
        score->setAccessibleName(title);
        m_form->addRow(Tr::tr("%1 has").arg(shownName(Diagram(), player)), score);
    }
    addFlag(u"crawford"_s, Tr::tr("Crawford game"), &Position::isCrawford, true);
    addFlag(u"jacoby"_s, Tr::tr("Jacoby rule"), &Position::hasJacoby, false);
    addFlag(u"beavers"_s, Tr::tr("Beavers"), &Position::hasBeavers, false);
}

void MatchPanel::addWordRows()
{
    m_form->addRow(makeHeading(Tr::tr("Diagram")));
    for (const Player player : players) {
        const QString colour = shownName(Diagram(), player);
        QLineEdit *name = makeText({u"name%1"_s.arg(player), Tr::tr("Name of %1").arg(colour),
                                    [player](const Diagram &one) { return one.names[player]; },
                                    [player](Diagram &one, const QString &text) { one.names[player] = text; }});
        name->setPlaceholderText(Tr::tr("Name"));
        m_form->addRow(colour, name);
    }
    m_form->addRow(Tr::tr("Caption"),
                   makeText({u"caption"_s, Tr::tr("Change caption"), [](const Diagram &one) { return one.caption; },
                             [](Diagram &one, const QString &text) { one.caption = text; }}));
    QLabel *doubts = named(makePlainLabel(), u"doubts"_s);
    m_form->addRow(doubts);
    follow([doubts](const Diagram &diagram) {
        const auto inWords = [](const QString &doubt) { return Tr::tr("This cannot arise in play: %1.").arg(doubt); };
        doubts->setText(mapped(doubtsAbout(diagram.position), inWords).join(u'\n'));
    });
}

QComboBox *MatchPanel::makeChoice(const Binding<int> &binding, const std::function<QStringList(const Diagram &)> &items)
{
    auto *box = named(new QComboBox, binding.name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this, [this, binding](int index) {
        m_document.edit(binding.undoText, [&](Diagram &diagram) { binding.set(diagram, index); });
    });
    follow([box, binding, items](const Diagram &diagram) {
        box->clear();
        box->addItems(items(diagram));
        box->setCurrentIndex(binding.get(diagram));
    });
    return box;
}

QSpinBox *MatchPanel::makeNumber(const Binding<int> &binding)
{
    auto *box = named(new QSpinBox, binding.name);
    box->setRange(0, largestScore);
    leaveUndoToDocument(box);
    follow([box, binding](const Diagram &diagram) {
        if (box->value() != binding.get(diagram))
            box->setValue(binding.get(diagram));
    });
    connect(box, &QSpinBox::valueChanged, this, [this, binding](int value) {
        m_document.edit(
            binding.undoText, [&](Diagram &diagram) { binding.set(diagram, value); },
            BackgammonDocument::Merging::WithSameText);
    });
    return box;
}

QLineEdit *MatchPanel::makeText(const Binding<QString> &binding)
{
    auto *field = named(new QLineEdit, binding.name);
    leaveUndoToDocument(field);
    follow([field, binding](const Diagram &diagram) {
        if (field->text() != binding.get(diagram)) {
            field->setText(binding.get(diagram));
            field->setCursorPosition(0);
        }
    });
    connect(field, &QLineEdit::textEdited, this, [this, binding](const QString &text) {
        m_document.edit(
            binding.undoText, [&](Diagram &diagram) { binding.set(diagram, text); },
            BackgammonDocument::Merging::WithSameText);
    });
    return field;
}

void MatchPanel::addFlag(const QString &name, const QString &text, bool Position::*flag, bool isForMatches)
{
    QCheckBox *box = makeCheckBox(name, text);
    m_form->addRow(u" "_s, box);
    connect(box, &QCheckBox::clicked, this, [this, text, flag](bool isSet) {
        m_document.edit(text, [&](Diagram &diagram) { diagram.position.*flag = isSet; });
    });
    follow([this, box, flag, isForMatches](const Diagram &diagram) {
        box->setChecked(diagram.position.*flag);
        m_form->setRowVisible(box, (diagram.position.matchLength > 0) == isForMatches);
    });
}

void MatchPanel::follow(const std::function<void(const Diagram &)> &show)
{
    m_document.follow(this, [this, show] { show(m_document.diagram()); });
}

} // namespace stonecell::backgammon
