package sandbox

import (
	"errors"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// limit komutu değiştirmez; Windows'ta sınırları iş nesnesi (job object) koyar.
func limit(job Job) []string { return job.Args }

// start, programı bir iş nesnesine bağlar; nesne kapanınca içindeki her süreç biter.
// Girdisini bekleyen bir program, bağlanmadan önce alt süreç başlatamaz.
func start(cmd *exec.Cmd, job Job) (killAll func(), err error) {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	killAll = func() { _ = windows.CloseHandle(handle) }
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	if job.MemoryMB > 0 {
		limits.BasicLimitInformation.LimitFlags |= windows.JOB_OBJECT_LIMIT_PROCESS_MEMORY
		limits.ProcessMemoryLimit = uintptr(job.MemoryMB) << 20
	}
	_, err = windows.SetInformationJobObject(handle, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.Cancel = func() error { return errors.Join(windows.TerminateJobObject(handle, 1), cmd.Process.Kill()) }
		err = cmd.Start()
	}
	if err != nil {
		killAll()
		return nil, err
	}
	var assignErr error
	err = cmd.Process.WithHandle(func(process uintptr) {
		assignErr = windows.AssignProcessToJobObject(handle, windows.Handle(process))
	})
	if err = errors.Join(err, assignErr); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		killAll()
		return nil, err
	}
	return killAll, nil
}
