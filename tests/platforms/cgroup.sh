#!/usr/bin/env bash
# A container's limits, read from mock files. Takes the program of cgroup.c.
# shellcheck source=../harness.sh
. "$(dirname "$0")/../harness.sh"

reader=$1

limits_are() {
    expect 0 "$reader" .
    equal "$(cat "$out")" "$1"
}

member_of() { mkdir -p proc/self && printf '%s\n' "$@" >proc/self/cgroup; }
set_limit() { mkdir -p "$(dirname "sys/fs/cgroup/$1")" && echo "$2" >"sys/fs/cgroup/$1"; }

test_no_limits() {
    limits_are 'inf inf'
    member_of 0::/ 1:cpu:/ 2:memory:/ 'no colon' one:colon
    set_limit memory/memory.limit_in_bytes 9223372036854771712
    set_limit memory/memory.stat 'hierarchical_memory_limit 9223372036854771712'
    set_limit memory.max max
    set_limit memory.high ''
    set_limit cpu.max 'max 100000'
    set_limit cpu/cpu.cfs_quota_us -1
    set_limit cpu/cpu.cfs_period_us 100000
    limits_are 'inf inf'
}

test_a_container_with_its_own_view() {
    member_of 0::/
    set_limit memory.max 536870912
    set_limit cpu.max '75000 50000'
    limits_are '536870912 1.5'
}

test_the_tightest_group_above_counts() {
    member_of '0::/all/my jobs/this'
    set_limit 'all/my jobs/this/memory.max' 9000
    set_limit 'all/my jobs/this/cpu.max' '200000 100000'
    set_limit 'all/my jobs/memory.high' 8000
    set_limit all/cpu.max '400000 100000'
    set_limit all/my/memory.max 1
    limits_are '8000 2'
}

test_version_1_with_the_hosts_paths() {
    member_of 5:pids:/docker/1f 4:memory:/docker/1f 3:cpu,cpuacct:/docker/1f 0::/
    set_limit memory/memory.limit_in_bytes 268435456
    set_limit pids/memory.limit_in_bytes 1 # no time goes on another controller's folders
    set_limit cpu,cpuacct/cpu.cfs_quota_us 50000
    set_limit cpu,cpuacct/cpu.cfs_period_us 100000
    limits_are '268435456 0.5'
}

test_version_1_with_a_mount_at_the_containers_own_group() {
    member_of 4:memory:/docker/1f/inner/job 3:cpu,cpuacct:/docker/1f/inner/job
    set_limit memory/memory.limit_in_bytes 9000
    set_limit memory/inner/job/memory.limit_in_bytes 8000
    set_limit memory/job/memory.limit_in_bytes 1
    set_limit cpu/inner/cpu.cfs_quota_us 50000
    set_limit cpu/inner/cpu.cfs_period_us 100000
    mkdir sys/fs/cgroup/cpu/inner/job
    limits_are '8000 0.5'

    # On the host, those are other groups.
    set_limit memory/docker/1f/inner/job/memory.limit_in_bytes 8500
    limits_are '8500 0.5'
}

test_version_1_with_the_limit_on_a_parent_out_of_sight() {
    member_of 4:memory:/pod/1f
    set_limit memory/memory.limit_in_bytes 9223372036854771712
    set_limit memory/memory.stat "$(printf '%s\n' 'cache 4096' 'unevictable 0' \
        'hierarchical_memory_limit 268435456' 'hierarchical_memsw_limit 9999' 'total_cache 1')"
    limits_are '268435456 inf'
}

test_version_1_with_a_mount_in_another_order() {
    member_of 4:blkio,memory:/docker/1f 3:cpuacct,cpu:/docker/1f 2:cpuset:/other
    set_limit memory,blkio/memory.limit_in_bytes 1048576
    set_limit cpu,cpuacct/cpu.cfs_quota_us 200000
    set_limit cpu,cpuacct/cpu.cfs_period_us 100000
    set_limit cpuset/cpu.cfs_quota_us 1 # "cpu" is only a part of this name
    set_limit cpuset/cpu.cfs_period_us 100000
    ln -s cpu,cpuacct sys/fs/cgroup/cpu
    ln -s memory,blkio sys/fs/cgroup/memory
    limits_are '1048576 2'
}

run_tests
