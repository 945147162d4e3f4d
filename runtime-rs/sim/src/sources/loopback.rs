use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener, TcpStream};
use voxelmon_video_link::Network;

/// Stands in for a Vita's network, on a free port that only this machine can reach.
#[derive(Default)]
pub struct Loopback {
    port: u16,
    listener: Option<TcpListener>,
    stream: Option<TcpStream>,
}

impl Network for Loopback {
    fn random(&mut self, into: &mut [u8]) -> bool {
        getrandom::fill(into).is_ok()
    }

    fn listen(&mut self) -> Option<SocketAddrV4> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).ok()?;
        listener.set_nonblocking(true).ok()?;
        self.port = listener.local_addr().ok()?.port();
        self.listener = Some(listener);
        Some(SocketAddrV4::new(Ipv4Addr::LOCALHOST, self.port))
    }

    fn stop_listening(&mut self) {
        self.listener = None;
    }

    fn accept(&mut self) -> Option<bool> {
        self.stream = self.listener.as_ref().and_then(|listener| {
            let (stream, _) = listener.accept().ok()?;
            stream.set_nonblocking(true).and(stream.set_nodelay(true)).ok()?;
            Some(stream)
        });
        Some(self.stream.is_some())
    }

    fn receive(&mut self, into: &mut [u8]) -> Option<usize> {
        match self.stream.as_mut()?.read(into) {
            Ok(count) => (count > 0).then_some(count),
            Err(error) => (error.kind() == ErrorKind::WouldBlock).then_some(0),
        }
    }

    fn send(&mut self, bytes: &[u8]) -> bool {
        self.stream.as_mut().is_some_and(|stream| stream.write_all(bytes).is_ok())
    }

    fn disconnect(&mut self) {
        self.stream = None;
    }
}
