#!/usr/bin/env bash
# Names in a spreadsheet. In these tests, " / " ends a row.
# shellcheck source=programs.sh
. "$(dirname "$0")/programs.sh"

sheet=list.csv
write_sheet() { printf '%b\r\n' "${1// \/ /\\r\\n}" >$sheet; }

# seated ROWS NAMES
seated() {
    write_sheet "$1"
    seats $sheet
    equal "$names" "$2"
}

# refused ROWS MESSAGE
refused() {
    write_sheet "$1"
    expect 1 lcr --names $sheet --output log
    has "$err" "$sheet, line $2"
    equal "$(ls -A)" $sheet
}

test_the_column_under_the_heading() {
    for rows in 'Name,Phone / Ann,1 / Bo,2' 'Seat;Player / 1;Ann / 2;Bo' 'Seat\tNAMES / \tAnn / 2\tBo' \
        'Name,Notes / Ann,"likes / dice" / Bo,a; b' 'Notes;Name / a, b;Ann / "c;d";Bo' \
        '\xEF\xBB\xBF"Name","Phone" / "Ann","1" / , /  " Bo " ,"2"' 'Name,Phone / Ann,1, / Bo'; do
        seated "$rows" '"Ann", "Bo"'
        equal "$(count "$err" 'line 1: skipped the heading') of $(wc -l <"$err")" '1 of 1'
    done
    seated 'Players: / Ann / Bo' '"Ann", "Bo"'
    seated 'Name,Phone / Ann,1 / ,2 / Bo,3' '"Ann", "Bo"'
    has "$err" 'line 3: skipped a row with no name'
    seated 'Name,Role / Ann,Player / Bo,Host' '"Ann", "Bo"'
}

test_a_heading_of_one_column_makes_commas_text() {
    seated 'Name / Lee, Ann / Bo' '"Lee, Ann", "Bo"'
    seated 'Name / Lee; Ann / "Jo ""JJ"" Kay" / Flo "F"' '"Lee; Ann", "Jo \"JJ\" Kay", "Flo \"F\""'
    seated 'Name / Ann, / Bo,' '"Ann", "Bo"'
    refused 'Name / Bo, / Lee, Ann' '3: there are several columns'
}

test_what_is_set_apart_above_the_heading_is_skipped() {
    seated 'Game night, / , / Name,Phone / Ann,1 / Bo,2' '"Ann", "Bo"'
    has "$err" "line 3: skipped 1 row above this heading, starting with 'Game night'"
    seated 'Club / Saved on,Friday /  / Name / Ann / Bo' '"Ann", "Bo"'
    has "$err" "line 4: skipped 2 rows above this heading, starting with 'Club'"
    seated 'Players /  / Seat,Name / 1,Ann / 2,Bo' '"Ann", "Bo"'
    seated '"Players","" / "Friday","" / "","" / "Seat","Name" / "1","Ann" / "2","Bo"' '"Ann", "Bo"'
    refused 'Players, / Seat,Name / 1,Ann / 2,Bo' "2: 'Name' looks like a heading"
    refused '# saved on Friday / Name / Ann / Bo' "2: 'Name' looks like a heading"
    refused 'Title /  / Cy / Name / Ann / Bo' "4: 'Name' looks like a heading"
    refused 'Time,Your name,Role / 9,Ann,Player / 9,Bo,Host' "2: 'Player' looks like a heading"
    has "$err" 'if it is the real heading, write Name in its cell'
}

test_the_one_column_that_is_filled() {
    for sheet in list.csv list.TSV; do
        for rows in 'Lee, Ann; / Bo;' '"Lee, Ann",, / Bo,,' '"","Lee, Ann" / ,Bo' '"Lee, Ann" / Bo' \
            '\tLee, Ann / \tBo' 'sep=; / Lee, Ann / Bo' 'sep=| / Lee, Ann| / Bo'; do
            seated "$rows" '"Lee, Ann", "Bo"'
            same "$err" /dev/null
        done
    done
    seated 'Lee, Ann / Bo' '"Lee, Ann", "Bo"'
}

test_a_declared_separator_is_the_only_one() {
    for line in 'sep=;' '"sep=;"' 'SEP=;;'; do
        seated "$line / Name, first;Name / 1;Lee, Ann / 2;Bo" '"Lee, Ann", "Bo"'
    done
    seated 'sep=\t / Lee, Ann / Bo' '"Lee, Ann", "Bo"'
    seated 'sep=arate / Bo' '"sep=arate", "Bo"'
}

test_a_second_heading_is_refused() {
    refused 'Players /  / Name / Ann / Bo' '3: this looks like a second heading'
    refused 'Name / Ann / Bo / Name / Cy' '4: this looks like a second heading'
    refused 'Players,2 / Chips,3 / , / Seat,Name / 1,Ann / 2,Bo' '4: a cell such as Name or Player'
    refused 'Name,Role / Ann,Host / , / Bo,Player' '4: a cell such as Name or Player after an empty row'
    has "$err" 'or delete the empty row'
    seated 'Name,Role / Ann,Host / Bo,Player' '"Ann", "Bo"'
}

test_what_may_be_a_heading_is_not_seated() {
    for heading in 'Full Name' 'player name' 'Name?' 'first_name' 'What is your name?' 'NAMES (all)'; do
        refused "$heading / Ann / Bo" "1: '$heading' may be a heading; if so, change it to Name"
    done
    refused 'Players,, / No.,Full name,Phone / 1,Ann,5 / 2,Bo,6' "2: 'Full name' may be a heading"
    refused 'Players, / , / Full name,Phone / Ann,1 / Bo,2' "3: 'Full name' may be a heading"
    refused 'Players / Full name,Phone / Ann,1 / Bo,2' "2: 'Full name,Phone' may be a heading"

    seated 'Ann / No Name' '"Ann", "No Name"'
    seated 'Nam Namesake Ename Namer / Bo' '"Nam Namesake Ename Namer", "Bo"'
    seated 'Name,Notes / Ann,her middle name / Bo,' '"Ann", "Bo"'
    seated 'Name, / Ann,1 / Bo,2' '"Ann", "Bo"'
}

test_several_columns_need_a_heading() {
    for rows in 'Ann,1 / Bo,2' 'Ann;1 / Bo;2' 'Ann\t1 / Bo\t2' '"Ann","Lee" / Bo' 'Ann,1 / Bo,2;'; do
        refused "$rows" '1: there are several columns; head one of them Name, or quote'
    done
    refused 'Bo / Lee, Ann' '2: there are several columns'
    refused 'Ann, / ,Bo' '2: there are several columns'
    refused 'Name,Player / Ann,Bo / Cy,Di' '1: two columns may hold the names'
    refused 'Name,Phone / Bo,2 / Lee, Ann,1' '3: this row has more columns than the heading'
}

test_a_broken_cell_is_refused_at_its_line() {
    refused 'Bo / "Ann / Lee"' '2: a name cannot hold a line break'
    refused 'Name,Notes / Bo,"a / b" / Ann,"likes / Cy,' '4: a quote is left open'
    refused 'Bo / Cy / "' '3: a quote is left open'
    refused 'Bo / "JJ" Kay' '2: text follows a closing quote'
    refused "Name,Phone / Bo,1 / $(printf '%0256d' 0),2" '3: the name is too long'
}

test_an_endless_sheet_is_refused() {
    ln -s /dev/stdin $sheet
    expect 1 lcr odds --names $sheet < <(yes ,,,,,,,,,,)
    has "$err" endless
}

run_tests
