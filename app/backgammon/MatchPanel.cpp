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

using Merging = BackgammonDocument::Merging;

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

/// Ties a control to a part of the diagram.
template<typename Value>
struct Binding
{
    QString name; ///< the object name
    QString undoText;
    std::function<Value(const Diagram &)> get;
    std::function<void(Diagram &, Value)> set;

    /// It makes an edit of a control's new value.
    auto slotFor(BackgammonDocument &document, Merging merging) const
    {
        return [&document, merging, *this](const Value &value) {
            document.edit(undoText, [&](Diagram &diagram) { set(diagram, value); }, merging);
        };
    }
};

QComboBox *makeChoice(BackgammonDocument &document, const Binding<int> &binding,
                      const std::function<QStringList(const Diagram &)> &items)
{
    auto *box = named(new QComboBox, binding.name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    document.follow(box, [&document, box, binding, items] {
        box->clear();
        box->addItems(items(document.diagram()));
        box->setCurrentIndex(binding.get(document.diagram()));
    });
    QObject::connect(box, &QComboBox::activated, box, binding.slotFor(document, Merging::Never));
    return box;
}

QSpinBox *makeNumber(BackgammonDocument &document, const Binding<int> &binding)
{
    auto *box = named(new QSpinBox, binding.name);
    box->setRange(0, largestScore);
    leaveUndoToDocument(box);
    document.follow(box, [&document, box, binding] {
        if (const int value = binding.get(document.diagram()); value != box->value())
            box->setValue(value);
    });
    QObject::connect(box, &QSpinBox::valueChanged, box, binding.slotFor(document, Merging::WithSameText));
    return box;
}

QLineEdit *makeText(BackgammonDocument &document, const Binding<QString> &binding)
{
    auto *field = named(new QLineEdit, binding.name);
    leaveUndoToDocument(field);
    document.follow(field, [&document, field, binding] {
        if (const QString text = binding.get(document.diagram()); text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
    QObject::connect(field, &QLineEdit::textEdited, field, binding.slotFor(document, Merging::WithSameText));
    return field;
}

void addFlag(QFormLayout &form, BackgammonDocument &document, const QString &name, const QString &text,
             bool Position::*flag, bool isForMatches)
{
    QCheckBox *box = makeCheckBox(name, text);
    form.addRow(u" "_s, box);
    QObject::connect(box, &QCheckBox::clicked, box, [&document, text, flag](bool isSet) {
        document.edit(text, [&](Diagram &diagram) { diagram.position.*flag = isSet; });
    });
    document.follow(&form, [&form, &document, box, flag, isForMatches] {
        box->setChecked(document.position().*flag);
        form.setRowVisible(box, (document.position().matchLength > 0) == isForMatches);
    });
}

void addTurnRows(QFormLayout &form, BackgammonDocument &document)
{
    form.addRow(makeHeading(Tr::tr("Turn")));
    form.addRow(Tr::tr("On roll"), makeChoice(document,
                                              {u"onRoll"_s, Tr::tr("Change turn"),
                                               [](const Diagram &one) { return int(one.position.onRoll); },
                                               [](Diagram &one, int index) { one.position.onRoll = Player(index); }},
                                              namesIn));
    QList<QWidget *> dice;
    for (const int which : {0, 1}) {
        dice.append(
            makeChoice(document,
                       {u"die%1"_s.arg(which + 1), Tr::tr("Change dice"),
                        [which](const Diagram &one) { return one.position.dice[which]; },
                        [which](Diagram &one, int spots) { setDie(one.position, which, spots); }},
                       [](const Diagram &) { return QStringList{Tr::tr("None")} + u"1 2 3 4 5 6"_s.split(u' '); }));
        dice.last()->setAccessibleName(which == 0 ? Tr::tr("First die") : Tr::tr("Second die"));
    }
    form.addRow(Tr::tr("Dice"), rowOf(dice));
}

void addCubeRows(QFormLayout &form, BackgammonDocument &document)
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
    form.addRow(makeHeading(Tr::tr("Cube")));
    form.addRow(Tr::tr("Value"),
                makeChoice(document,
                           {u"cubeValue"_s, undoText, [](const Diagram &one) { return one.position.cubeLog; },
                            [](Diagram &one, int log) { one.position.cubeLog = log; }},
                           values));
    form.addRow(Tr::tr("Owner"),
                makeChoice(document,
                           {u"cubeOwner"_s, undoText,
                            [](const Diagram &one) { return one.position.cubeOwner ? 1 + *one.position.cubeOwner : 0; },
                            [](Diagram &one, int index) {
                                one.position.cubeOwner = index > 0 ? std::optional(Player(index - 1)) : std::nullopt;
                            }},
                           [](const Diagram &one) { return QStringList{Tr::tr("Centred")} + namesIn(one); }));
    form.addRow(Tr::tr("Pending"), makeChoice(document, {u"offer"_s, undoText, offerOf, setOffer}, offers));
}

void addScoreRows(QFormLayout &form, BackgammonDocument &document)
{
    QSpinBox *length = makeNumber(document, {u"matchLength"_s, Tr::tr("Change match length"),
                                             [](const Diagram &one) { return one.position.matchLength; },
                                             [](Diagram &one, int points) { one.position.setMatchLength(points); }});
    length->setSpecialValueText(Tr::tr("Money game"));
    form.addRow(makeHeading(Tr::tr("Match")));
    form.addRow(Tr::tr("Length"), length);
    for (const Player player : players) {
        const QString title = Tr::tr("Score of %1").arg(shownName(Diagram(), player));
        QSpinBox *score =
            makeNumber(document, {u"score%1"_s.arg(player), title,
                                  [player](const Diagram &one) { return one.position.scores[player]; },
                                  [player](Diagram &one, int points) { one.position.scores[player] = points; }});
        score->setAccessibleName(title);
        form.addRow(Tr::tr("%1 has").arg(shownName(Diagram(), player)), score);
    }
    addFlag(form, document, u"crawford"_s, Tr::tr("Crawford game"), &Position::isCrawford, true);
    addFlag(form, document, u"jacoby"_s, Tr::tr("Jacoby rule"), &Position::hasJacoby, false);
    addFlag(form, document, u"beavers"_s, Tr::tr("Beavers"), &Position::hasBeavers, false);
}

void addWordRows(QFormLayout &form, BackgammonDocument &document)
{
    form.addRow(makeHeading(Tr::tr("Diagram")));
    for (const Player player : players) {
        const QString colour = shownName(Diagram(), player);
        QLineEdit *name =
            makeText(document, {u"name%1"_s.arg(player), Tr::tr("Name of %1").arg(colour),
                                [player](const Diagram &one) { return one.names[player]; },
                                [player](Diagram &one, const QString &text) { one.names[player] = text; }});
        name->setPlaceholderText(Tr::tr("Name"));
        form.addRow(colour, name);
    }
    form.addRow(Tr::tr("Caption"), makeText(document, {u"caption"_s, Tr::tr("Change caption"),
                                                       [](const Diagram &one) { return one.caption; },
                                                       [](Diagram &one, const QString &text) { one.caption = text; }}));
    QLabel *doubts = named(makePlainLabel(), u"doubts"_s);
    form.addRow(doubts);
    document.follow(doubts, [doubts, &document] {
        const auto inWords = [](const QString &doubt) { return Tr::tr("This cannot arise in play: %1.").arg(doubt); };
        doubts->setText(mapped(doubtsAbout(document.position()), inWords).join(u'\n'));
    });
}

} // namespace

QWidget *makeMatchPanel(BackgammonDocument &document)
{
    auto *panel = new QWidget;
    auto *form = new QFormLayout(panel);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setVerticalSpacing(4);
    form->addRow(new AnalysisPanel(document));
    addTurnRows(*form, document);
    addCubeRows(*form, document);
    addScoreRows(*form, document);
    addWordRows(*form, document);
    return panel;
}

} // namespace stonecell::backgammon
